import * as v from "valibot";
import { decimal, type Kind, kind } from "../../options/kinds.ts";
import type { Given, OptionSet } from "../../options/read.ts";
import { isCost } from "../model/costs.ts";

/** The `walls` option. "1,2" and "1 2" list two entries, "12" is one number, and "#*" is two characters. */
const wallList: Kind<string | number | readonly (string | number)[], string[]> = kind(
  (value) => {
    const list = typeof value === "string" ? listedIn(value) : [value].flat();
    return list.map((entry) => (typeof entry === "number" ? String(entry) : entry));
  },
  v.pipe(v.array(v.string()), v.minLength(1)),
  "the characters or matrix entries that are walls, such as #* or 1,2",
);

function listedIn(text: string): string[] {
  const plain = text.replaceAll("\ufe0f", "");
  const entries = plain.match(/[^\s,]+/g) ?? [];
  return entries.length > 1 || /^-?\d+$/.test(plain) ? entries : [...plain];
}

/** What it costs to enter the cells of each character or matrix entry, or `numbers` where the entries are the costs. */
export type TerrainOption = "numbers" | Readonly<Record<string, number>>;

const terrainKind: Kind<string | Readonly<Record<string, number>>, TerrainOption> = kind(
  (value) => {
    if (typeof value === "string" && /^\s*numbers\s*$/i.test(value)) return "numbers";
    const pairs = typeof value === "string" ? pairsIn(value) : pairsOf(value);
    // Emoji variation selectors are removed from the file, so remove them here too.
    const costs = new Map(pairs.map(([entry, cost]) => [entry.replaceAll("\ufe0f", ""), cost]));
    const isValid =
      costs.size > 0 && costs.size === pairs.length && !costs.has("") && [...costs.values()].every(isCost);
    return isValid ? Object.fromEntries(costs) : undefined;
  },
  v.custom<TerrainOption>(Boolean),
  "numbers, or characters or matrix entries that each have one cost of 1 or more, such as ~:5,^:10",
);

/** One `entry:cost` pair and the comma or space after it. The entry may itself be a space, a colon or a comma. */
const PAIR = /\s*([^\s:,]+|[ :,]):\s*([^\s:,]+)(?:\s*,|\s|$)/gy;

/** Parses JSON or a list of `entry:cost` pairs. Returns no pairs for any other text. */
function pairsIn(text: string): [string, unknown][] {
  try {
    return pairsOf(JSON.parse(text));
  } catch {
    if (text.replace(PAIR, "").trim()) return [];
    return Array.from(text.matchAll(PAIR), ([, entry, cost]) => [entry, decimal(cost)]);
  }
}

function pairsOf(value: unknown): [string, unknown][] {
  return value && typeof value === "object" && !Array.isArray(value) ? Object.entries(value) : [];
}

export const parseOptions = {
  walls: wallList,
  terrain: terrainKind,
} satisfies OptionSet;

export type ParseMazeOptions = Given<typeof parseOptions>;
