import { execSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join, relative } from "node:path";
import { root } from "./environment.ts";

export const BUNDLE = join(root, ".wrangler", "bundle");

/** Writes the Worker just as `npm run deploy` would upload it. Runs once, before any test that needs it. */
export default function bundleWorker() {
  rmSync(BUNDLE, { recursive: true, force: true });
  // Through a shell, since on Windows npm is a batch file. The relative path has no spaces to quote.
  execSync(`npm run --silent deploy -- --dry-run --outdir ${relative(root, BUNDLE)}`, { cwd: root, stdio: "pipe" });
}
