import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { root } from "./environment.ts";

export const BUNDLE = join(root, ".wrangler", "bundle");

/** Writes the Worker just as `npm run deploy` would upload it. Runs once, before any test that needs it. */
export default function bundleWorker() {
  rmSync(BUNDLE, { recursive: true, force: true });
  execFileSync("npm", ["run", "--silent", "deploy", "--", "--dry-run", "--outdir", BUNDLE], {
    cwd: root,
    stdio: "pipe",
  });
}
