// Writes wrangler.free.json, which is wrangler.toml without [limits]: Cloudflare refuses those on the free plan.
// A wrangler environment cannot do this, since it inherits them. It also leaves the 4×4 puzzle's tables out of the Worker,
// which may be only 3 MB there.
import { writeFileSync } from "node:fs";
import { experimental_readRawConfig } from "wrangler";
import { LOADERS } from "./compile.js";

const { limits: _limits, ...config } = experimental_readRawConfig({ config: "wrangler.toml" }).rawConfig;
const alias = { "#tables": `./${LOADERS}/none.ts` };
writeFileSync("wrangler.free.json", JSON.stringify({ ...config, alias }, null, 2));
