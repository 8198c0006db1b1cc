import { createHash } from "node:crypto";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

/**
 * Builds the pattern tables of the 4×4 puzzle, unless the code that makes them is unchanged.
 * @returns {Promise<string>} Their folder.
 */
export async function buildTables() {
  const { outputFiles } = await build({
    entryPoints: ["shared/puzzle/patterns/prebuilt.ts"],
    bundle: true,
    format: "esm",
    minify: true,
    write: false,
  });
  const code = outputFiles[0].text;
  const folder = `dist/tables/${createHash("sha256").update(code).digest("hex").slice(0, 12)}`;
  if (existsSync(folder)) return folder;

  const { PREBUILT, buildPrebuilt } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const tables = Object.keys(PREBUILT).map((name) => ({ name, bytes: gzipSync(buildPrebuilt(name), { level: 9 }) }));
  rmSync("dist/tables", { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const { name, bytes } of tables) writeFileSync(`${folder}/${name}.bin`, bytes);
  return folder;
}
