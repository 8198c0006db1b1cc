import * as fc from "fast-check";

/** A mask's text of up to `side` rows and 2 to `side` columns, with at least one cell. */
export function someMask(side, places = "..X") {
  return fc
    .tuple(fc.integer({ min: 1, max: side }), fc.integer({ min: 2, max: side }))
    .chain(([rows, cols]) => {
      const row = fc.string({ unit: fc.constantFrom(...places), minLength: cols, maxLength: cols });
      return fc.array(row, { minLength: rows, maxLength: rows });
    })
    .map((rows) => rows.join("/"))
    .filter((mask) => mask.includes("."));
}

/** The cells that a maze has, as a mask's text. */
export function outlineOf(maze) {
  const { cells } = maze.toJSON();
  return cells.map((row) => row.map((cell) => (cell === null ? "X" : ".")).join("")).join("/");
}

/** One corridor that winds to and fro across a square of an odd `side`. */
export function windingMask(side) {
  const wall = "X".repeat(side - 1);
  const rows = [".".repeat(side), `${wall}.`, ".".repeat(side), `.${wall}`];
  return Array.from({ length: side }, (_, y) => rows[y % 4]).join("/");
}

/** Options that choose a maze's shape, outline and character, each at least once. */
export const SHAPED = [
  { shape: "hex", rows: 5, cols: 7, algo: "kruskal" },
  { shape: "triangle", size: 6, algo: "growing-tree", pick: "oldest" },
  { shape: "circle", size: 5, algo: "prim", ends: "farthest" },
  { mask: "heart", size: 16, braid: 0.5 },
  { mask: "# two rooms\n..X..\n..X..", islands: "bridge", shape: "hex" },
  { mask: "..X./..X.", islands: "drop", rows: 4 },
  { maskText: "Zoë 7", difficulty: "hard" },
] as const;
