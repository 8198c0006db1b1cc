import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** The Node that `npm test` was started with, which may be older than the one that runs the tests. */
export const userNode = process.env.MAZEWRIGHT_USER_NODE ?? process.execPath;

function sayIsSkipped(tests, reason) {
  process.stderr.write(`Skipped ${tests}: ${reason}.\n`);
}

/** The first of some programs, by name or full path, that is installed. Without one, `tests` are to be skipped. */
export function findProgram(names, tests) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names
    .flatMap((name) => (/[/\\]/.test(name) ? name : folders.map((folder) => join(folder, name))))
    .flatMap((path) => (process.platform === "win32" ? [`${path}.exe`, path] : path))
    .find((path) => existsSync(path));
  if (found) return found;
  if (process.env.MAZEWRIGHT_REQUIRE_TOOLS) throw new Error(`${names[0]} is not installed, and ${tests} need it.`);
  sayIsSkipped(tests, `${names[0]} was not found`);
  return undefined;
}

/** The folder of published mazes and puzzles. Without it, `tests` are to be skipped. */
export function findData(tests) {
  if (!process.env.MAZEWRIGHT_DATA) sayIsSkipped(tests, "MAZEWRIGHT_DATA is not set");
  return process.env.MAZEWRIGHT_DATA;
}
