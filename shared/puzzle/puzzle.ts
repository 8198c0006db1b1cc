import { badValue, type InputError } from "../errors.ts";
import { readStoredForm } from "../files.ts";
import { readGivenOptions, readValue } from "../options/read.ts";
import type { Size, SizeOptions } from "../options/size.ts";
import { counted, list } from "../words.ts";
import { type GoalName, goals } from "./goals.ts";
import { LONGEST_SIDE, type PuzzleOptions, puzzleOptions, sideLength, tileList } from "./options.ts";

export const STORED_VERSION = 1;

/** A sliding puzzle. It is its own stored form. */
export interface Puzzle {
  version: typeof STORED_VERSION;
  rows: number;
  cols: number;
  /** Row by row, with 0 for the blank. */
  tiles: number[];
  goal: number[];
  /** What makes this puzzle again when passed to `generatePuzzle`. One read from a text file has none. */
  options?: PuzzleOptions;
}

/** A checked copy of a puzzle in its stored form. */
export function readStoredPuzzle(stored: unknown): Puzzle {
  return readStoredForm(stored, "puzzle", STORED_VERSION, (fields) => {
    const size = { rows: readValue("rows", sideLength, fields.rows), cols: readValue("cols", sideLength, fields.cols) };
    const board = (name: string): number[] => tilesOfOption(name, readValue(name, tileList, fields[name]), size);
    const options = fields.options !== undefined && { options: readGivenOptions(puzzleOptions, fields.options) };
    return { version: STORED_VERSION, ...size, tiles: board("tiles"), goal: board("goal"), ...options };
  });
}

export function goalTiles(size: Size, goal: GoalName | number[] = "snail"): number[] {
  return typeof goal === "string" ? goals[goal](size) : tilesOfOption("goal", goal, size);
}

/** A checked copy of the board that an option gives. */
export function tilesOfOption(option: string, tiles: number[], size: Size): number[] {
  checkTiles(tiles, size, optionError(option, tiles));
  return [...tiles];
}

/** Builds the error for an invalid list of tiles, from an option or a file. `index` is the entry at fault. */
export type MakeError = (fault: string, index?: number) => InputError;

export function optionError(option: string, tiles: number[]): MakeError {
  return (fault) => badValue(option, tiles, `is not valid: ${fault}`);
}

/** The size of a flat list of tiles: square, unless a side is given. */
export function sizeOfList(count: number, makeError: MakeError, { rows, cols, size }: SizeOptions = {}): Size {
  const height = rows ?? size ?? (cols ? count / cols : Math.sqrt(count));
  const width = cols ?? size ?? count / height;
  if ([height, width].every((side) => Number.isInteger(side) && side >= 2 && side <= LONGEST_SIDE)) {
    return { rows: height, cols: width };
  }
  const board = rows ? `a board of ${rows} rows` : cols ? `a board of ${cols} columns` : "a square board";
  throw makeError(
    `${counted(count, "tile")} cannot fill ${board} with sides from 2 to ${LONGEST_SIDE}. The blank counts, as 0.`,
  );
}

/** Refuses a list that does not hold every tile once. */
export function checkTiles(entries: number[], { rows, cols }: Size, makeError: MakeError): void {
  const count = rows * cols;
  const board = `a board of ${rows} rows and ${cols} columns`;
  const refuse = (index: number, fault: string): never => {
    const missing = Array.from({ length: count }, (_, tile) => tile).filter((tile) => !entries.includes(tile));
    const named = missing.slice(0, 8).map((tile) => (tile === 0 ? "the blank (0)" : `tile ${tile}`));
    if (missing.length > named.length) named.push(`${missing.length - named.length} more`);
    const lack = missing.length > 0 ? `; ${list(named, "and")} ${missing.length > 1 ? "are" : "is"} missing` : "";
    throw makeError(`${fault}${lack}.`, index);
  };
  if (entries.length !== count) {
    refuse(Math.min(count, entries.length - 1), `${board} has ${count} tiles, and this has ${entries.length}`);
  }
  const seen = new Uint8Array(count);
  for (const [index, tile] of entries.entries()) {
    if (tile < 0 || tile >= count) refuse(index, `${board} has the tiles 0 to ${count - 1}, not ${tile}`);
    if (seen[tile]++) refuse(index, `${tile === 0 ? "the blank" : `tile ${tile}`} appears twice`);
  }
}
