import { fileURLToPath } from "node:url";
import { unstable_readConfig } from "wrangler";
import manifest from "../package.json" with { type: "json" };

/** The Worker's limits, keyed by environment variable. */
export type Ceilings = Record<string, number>;

export interface HostingPlan {
  ceilings: Ceilings;
  /** The milliseconds of CPU that Cloudflare allows a request. */
  cpu: number;
}

const { vars } = unstable_readConfig({ config: fileURLToPath(new URL("../wrangler.toml", import.meta.url)) });
const flags = [...manifest.scripts["deploy:free"].matchAll(/--var (\w+):(\d+)/g)];
const lowered = Object.fromEntries(flags.map(([, name, value]) => [name, Number(value)]));

/** What `npm run deploy` and `npm run deploy:free` deploy. */
export const PAID: HostingPlan = { ceilings: vars as Ceilings, cpu: 30_000 };
export const FREE: HostingPlan = { ceilings: { ...PAID.ceilings, ...lowered }, cpu: 10 };
