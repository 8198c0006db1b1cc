// Writes wrangler.free.json, which is wrangler.toml without [limits]: Cloudflare refuses those on the free plan.
// A wrangler environment cannot do this, since it inherits them.
import { writeFileSync } from "node:fs";
import { experimental_readRawConfig } from "wrangler";

const { limits: _limits, ...config } = experimental_readRawConfig({ config: "wrangler.toml" }).rawConfig;
writeFileSync("wrangler.free.json", JSON.stringify(config, null, 2));
