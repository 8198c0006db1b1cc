import { join } from "node:path";
import { expect, test } from "vitest";
import { unstable_readConfig } from "wrangler";
import { root } from "../support/environment.ts";

const config = unstable_readConfig({ config: join(root, "wrangler.toml") });

test("static files are free: no cache stands before them, and the Worker is not run for them", () => {
  expect(config.cache?.enabled).toBe(false);
  expect(config.assets.run_worker_first.filter((path) => !/^\/(v1|embed|play)(\/\*)?$/.test(path))).toEqual([]);
});

test("the log of every 500 is kept", () => {
  const { enabled, head_sampling_rate: share = 1 } = config.observability;
  expect({ enabled, share }).toEqual({ enabled: true, share: 1 });
});
