import { keyOf } from "../../options/kinds.ts";
import { type Checked, type Given, type OptionSet, readOptions } from "../../options/read.ts";
import type { MazeData } from "../model/data.ts";
import { dataOf } from "../model/data-of.ts";
import type { Maze } from "../model/maze.ts";
import type { StoredMaze } from "../model/stored.ts";
import { solutionOption } from "./options.ts";
import { toSolvedDrawable } from "./solution.ts";
import { layTiles, Tile, type TileMap } from "./tiles.ts";

/** The characters for each kind of `Tile`, in its order. */
interface Style {
  /** In odd columns: cells, and the walls above and below them. */
  wide: readonly string[];
  /** In even columns: the walls left and right of cells. */
  narrow: string;
  /** By the walls that meet at the post: up 1, right 2, down 4, left 8. Without them, a post is drawn as any other tile. */
  posts?: string;
  /** Marks on the border for a row or column of posts that would be invisible, as in a maze of one row. The text reader counts cells by them. */
  hints?: { column: string; row: string };
}

const styles = {
  ascii: { wide: ["---", "   ", " * ", " S ", " G ", "S G", "###"], narrow: "| *   #", posts: "+".repeat(16) },
  unicode: {
    wide: ["───", "   ", " • ", " S ", " G ", "S G", "░░░"],
    narrow: "│ •   ░",
    posts: "·╵╶└╷│┌├╴┘─┴┐┤┬┼",
    hints: { column: "╌", row: "╎" },
  },
  blocks: { wide: [..."# .SGS#"], narrow: "# .   #" },
} satisfies Record<string, Style>;

export const textOptions = {
  ...solutionOption,
  style: { ...keyOf(styles), default: "ascii" },
} satisfies OptionSet;

export type TextOptions = Given<typeof textOptions>;

/**
 * A square maze as lines of text, with S at the start and G at each goal.
 *
 * @example
 * console.log(toText(generateMaze({ size: 5 }), { style: "unicode" }));
 */
export function toText(maze: Maze | StoredMaze, drawing?: TextOptions): string {
  return writeText(dataOf(maze), readOptions(textOptions, drawing));
}

export function writeText(maze: MazeData, { solution, style }: Checked<typeof textOptions>): string {
  const map = layTiles(toSolvedDrawable(maze, solution), "Text");
  return Array.from({ length: map.height }, (_, y) => `${writeRow(map, y, styles[style])}\n`).join("");
}

function writeRow(map: TileMap, y: number, { wide, narrow, posts, hints }: Style): string {
  const row = new Array<string>(map.width);
  for (let x = 0; x < map.width; x++) {
    const tile = map.tiles[y * map.width + x];
    if (x % 2 === 1) row[x] = wide[tile];
    else if (y % 2 === 1 || !posts || tile === Tile.solid) row[x] = narrow[tile];
    else if (hints && y === 0 && isHiddenColumn(map, x)) row[x] = hints.column;
    else if (hints && x === 0 && isHiddenRow(map, y)) row[x] = hints.row;
    else row[x] = posts[wallsAtPost(map, x, y)];
  }
  return row.join("");
}

/** Whether straight walls cross every post of a column, so that nothing shows where it is. */
function isHiddenColumn(map: TileMap, x: number): boolean {
  for (let y = 0; y < map.height; y += 2) if (isShown(map, x, y, 0b1010)) return false;
  return true;
}

function isHiddenRow(map: TileMap, y: number): boolean {
  for (let x = 0; x < map.width; x += 2) if (isShown(map, x, y, 0b0101)) return false;
  return true;
}

/** A post does not show in a straight wall, nor among missing cells. */
function isShown(map: TileMap, x: number, y: number, straight: number): boolean {
  return map.tiles[y * map.width + x] !== Tile.solid && wallsAtPost(map, x, y) !== straight;
}

function wallsAtPost({ width, height, tiles }: TileMap, x: number, y: number): number {
  const at = y * width + x;
  return (
    (y > 0 && tiles[at - width] === Tile.wall ? 1 : 0) |
    (x < width - 1 && tiles[at + 1] === Tile.wall ? 2 : 0) |
    (y < height - 1 && tiles[at + width] === Tile.wall ? 4 : 0) |
    (x > 0 && tiles[at - 1] === Tile.wall ? 8 : 0)
  );
}
