// Usage: npm run bench [-- TOPIC…]. A topic is a file in topics/ whose default export yields rows of the table.
import { readdirSync } from "node:fs";
import { parse } from "node:path";
import { formatTable, type Row } from "./table.ts";

/** The others try the worst cases of the Worker's ceilings, which takes long. */
const USUAL = [
  "generators",
  "passages",
  "search",
  "problems",
  "pathfinder",
  "largest",
  "pictures",
  "worker",
  "elements",
  "puzzles",
  "batches",
  "scaling",
];

const folder = new URL("topics/", import.meta.url);
const known = readdirSync(folder).map((file) => parse(file).name);
const asked = process.argv.slice(2);

const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`Unknown topic "${unknown}". The topics are: ${known.join(", ")}.`);
  process.exit(2);
}

const rows: Row[] = [];
for (const name of asked.length > 0 ? asked : USUAL) {
  console.error(`Measuring ${name} …`);
  const { default: measure } = await import(new URL(`${name}.ts`, folder).href);
  for await (const row of measure()) rows.push(row);
}
if (rows.length > 0) console.log(formatTable(rows));
