import { svgDocument } from "../drawing/svg.ts";
import { textUpTo, wholeNumber } from "../options/kinds.ts";
import type { Checked, OptionSet } from "../options/read.ts";
import { isSolvable, toBoard } from "./board.ts";
import { describeGoal } from "./goals.ts";
import type { Puzzle } from "./puzzle.ts";

/** A board's rows, with the tiles in columns. */
export function boardLines(tiles: readonly number[], cols: number): string[] {
  const words = tiles.map((tile) => String(tile).padStart(String(tiles.length - 1).length));
  return Array.from({ length: tiles.length / cols }, (_, y) => words.slice(y * cols, (y + 1) * cols).join(" "));
}

/** The usual n-puzzle file. A comment states the goal, and `parsePuzzle` reads it back. */
export function puzzleToText(puzzle: Puzzle): string {
  const { rows, cols, tiles } = puzzle;
  const verdict = isSolvable(toBoard(puzzle)) ? "solvable" : "unsolvable";
  const comment = `# This puzzle is ${verdict} with the goal ${describeGoal(puzzle)}`;
  return [comment, rows === cols ? rows : `${cols} ${rows}`, ...boardLines(tiles, cols), ""].join("\n");
}

export const puzzlePictureOptions = {
  cellSize: { ...wholeNumber(8, 1000), default: 64 },
  alt: textUpTo(1000),
} satisfies OptionSet;

export type PictureOptions = Checked<typeof puzzlePictureOptions>;

/** One tile as SVG markup, in the square of side `size` at column `x`, row `y`. The element draws its tiles with this too. */
export function tileToSvg(tile: number, size: number, x = 0, y = 0, fill?: string): string {
  const at = (dx: number, dy: number): string => `x="${scaled(x + dx, size)}" y="${scaled(y + dy, size)}"`;
  const face = `width="${scaled(0.92, size)}" height="${scaled(0.92, size)}" rx="${scaled(0.12, size)}"`;
  return `<rect ${at(0.04, 0.04)} ${face}${fill ? ` fill="${fill}"` : ""}/><text ${at(0.5, 0.63)}>${tile}</text>`;
}

/** Converts a length in tiles to pixels, with two decimals. */
function scaled(length: number, size: number): number {
  return Math.round(100 * length * size) / 100;
}

/** Draws the board. Tiles that are already in their goal position are green. */
export function puzzleToSvg({ rows, cols, tiles, goal }: Puzzle, { cellSize, alt }: PictureOptions): string {
  const margin = Math.ceil(cellSize / 16);
  const elements = tiles.flatMap((tile, place) => {
    const fill = tile === goal[place] ? "#bfe8d3" : "#ffffff";
    return tile === 0 ? [] : [tileToSvg(tile, cellSize, place % cols, Math.floor(place / cols), fill)];
  });
  const font = `font-family="sans-serif" font-weight="bold" font-size="${scaled(tiles.length > 1000 ? 0.32 : 0.38, cellSize)}"`;
  const spokenRows = boardLines(tiles, cols).map((line) => line.trim().replace(/\b0\b/, "blank").replace(/ +/g, ", "));
  const group = `<g transform="translate(${margin} ${margin})" ${font} text-anchor="middle" fill="#1f2a44">`;
  const pieces = svgDocument(
    {
      width: cols * cellSize + 2 * margin,
      height: rows * cellSize + 2 * margin,
      background: "#1f2a44",
      alt: alt ?? `A sliding puzzle of ${rows} rows and ${cols} columns: ${spokenRows.join("; ")}.`,
    },
    [group, ...elements, "</g>"].map((line) => `${line}\n`),
  );
  return [...pieces].join("");
}

export interface PuzzleFormat {
  /** Completes "A puzzle as …". */
  about: string;
  mediaType: string;
  options: OptionSet;
  write(puzzle: Puzzle, picture: PictureOptions): string;
}

/** By file extension. The API and the command line offer every format listed here. */
export const puzzleFormats: Record<string, PuzzleFormat> = {
  json: {
    about: "its stored form",
    mediaType: "application/json",
    options: {},
    write: (puzzle) => JSON.stringify(puzzle),
  },
  txt: { about: "an n-puzzle file", mediaType: "text/plain; charset=utf-8", options: {}, write: puzzleToText },
  svg: { about: "an SVG picture", mediaType: "image/svg+xml", options: puzzlePictureOptions, write: puzzleToSvg },
};
