import { badFile, checkCeiling } from "../errors.ts";

// Room for the largest maze as a matrix of blocks, or with every cell a goal. Much more would exhaust the heap.
const MOST_JSON_COMMAS = 100_000_000;
const MOST_JSON_BRACKETS = 20_000_000;

/** Parses the JSON of a `thing`, such as "stored maze". */
export function parseJson(text: string, thing: string): unknown {
  if (text.length > MOST_JSON_BRACKETS) {
    checkCeiling(`The ${thing}'s count of lists and objects`, countOf("[{", text), MOST_JSON_BRACKETS);
    checkCeiling(`The ${thing}'s count of values`, countOf(",", text), MOST_JSON_COMMAS);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const isCutShort = countOf("[{", text) > countOf("]}", text);
    const cause = (error as Error).message.replace(/\s+/g, " ");
    throw badFile(`The ${thing} is ${isCutShort ? "cut short" : "not valid JSON"}: ${cause}.`);
  }
}

function countOf(characters: string, text: string): number {
  let count = 0;
  for (const character of characters) {
    for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  }
  return count;
}
