import { readdirSync } from "node:fs";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { BUNDLE } from "./bundle-worker.ts";
import { root } from "./environment.ts";

/** Starts the deployable bundle in workerd with the bindings of wrangler.toml, and `vars` in place of its own. */
export async function startWorker({ vars = {}, bundle = BUNDLE, ...overrides } = {}) {
  const { modulesRules: _, ...options } = unstable_getMiniflareWorkerOptions(join(root, "wrangler.toml")).workerOptions;
  const data = readdirSync(bundle).filter((name) => name.endsWith(".bin"));
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      ...options,
      host: "127.0.0.1",
      cf: false,
      bindings: { ...options.bindings, ...vars },
      modulesRoot: bundle,
      modules: [
        { type: "ESModule", path: join(bundle, "index.js") },
        ...data.map((name) => ({ type: "Data", path: join(bundle, name) })),
      ],
      ...overrides,
    }),
  );
  const { origin } = await miniflare.ready;
  return {
    origin,
    miniflare,
    /** Redirects are not followed. */
    fetch: (path, init = {}) => fetch(new URL(path, origin), { redirect: "manual", ...init }),
    stop: () => miniflare.dispose(),
  };
}
