import { createHash } from "node:crypto";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundleSource, importScript } from "./import-source.js";

/**
 * Builds the pattern tables of the 4×4 puzzle, unless the code that makes them is unchanged.
 * @returns {Promise<string>} Their folder.
 */
export async function buildTables() {
  const code = await bundleSource("shared/puzzle/patterns/prebuilt.ts");
  const folder = `dist/tables/${createHash("sha256").update(code).digest("hex").slice(0, 12)}`;
  if (existsSync(folder)) return folder;

  const { PREBUILT, buildPrebuilt } = await importScript(code);
  const tables = Object.keys(PREBUILT).map((name) => ({ name, bytes: gzipSync(buildPrebuilt(name), { level: 9 }) }));
  rmSync("dist/tables", { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const { name, bytes } of tables) writeFileSync(`${folder}/${name}.bin`, bytes);
  return folder;
}
