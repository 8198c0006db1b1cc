import { spawnSync } from "node:child_process";

/**
 * Runs the TypeScript compiler, and ends the process if it finds fault.
 * @param {string[]} args
 */
export function tsc(...args) {
  const { status } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", ...args], {
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}
