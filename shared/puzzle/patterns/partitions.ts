import { loadTable } from "#tables";
import type { Board } from "../board.ts";
import { PREBUILT, type TableName } from "./prebuilt.ts";
import { buildTable, type Pattern } from "./table.ts";

/** Patterns that hold every tile once, so that their moves can be added. */
export type Partition = Pattern[];

const PLACES = Array.from({ length: 16 }, (_, place) => place);
const [MIRROR_X, MIRROR_Y, TRANSPOSE] = [3, 12, 16];

/** The eight ways to turn and mirror a 4×4 board. Each is a sum of the three above. */
const SYMMETRIES = [0, TRANSPOSE].flatMap((t) => [t, t + MIRROR_X, t + MIRROR_Y, t + MIRROR_X + MIRROR_Y]);

/**
 * The ways to place two prebuilt patterns on the board, strongest first. The four remaining places must include the
 * blank's home. They are a quarter of the board, an outer row, or two halves of the inner rows.
 */
const LAYOUTS: [first: TableName, second: TableName, mirror: number][] = [
  ["block", "ell", 0],
  ["block", "block", MIRROR_X],
  ["ell", "ell", MIRROR_X + MIRROR_Y],
];

const loaded = new Map<TableName, Promise<Uint8Array>>();
const built = new Map<string, Pattern>();

/** Different partitions of a board's tiles: two on a 3×3 board, and four on a 4×4. */
export async function partitionsFor(board: Board): Promise<Partition[]> {
  if (board.rows === 3) {
    const byRows = [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((tile) => tile !== board.blank);
    const byColumns = byRows.toSorted((a, b) => (a % 3) - (b % 3));
    return [byRows, byColumns].map((tiles) => [
      smallPattern(board, tiles.slice(0, 4)),
      smallPattern(board, tiles.slice(4)),
    ]);
  }
  const placements = LAYOUTS.flatMap(([first, second, mirror]) =>
    SYMMETRIES.map((symmetry) => {
      const pieces = [placePattern(first, symmetry), placePattern(second, symmetry ^ mirror)];
      return { pieces, rest: PLACES.filter((tile) => pieces.every(({ tiles }) => !tiles.includes(tile))) };
    }),
  ).filter(({ rest }) => rest.includes(board.blank));
  const keyOf = ({ pieces }: (typeof placements)[number]): string =>
    String(pieces.map(({ tiles }) => tiles.reduce((set, tile) => set | (1 << tile), 0)).sort());
  const different = new Map(placements.map((placement) => [keyOf(placement), placement]));
  return Promise.all(
    [...different.values()].slice(0, 4).map(async ({ pieces, rest }) => [
      ...(await Promise.all(
        pieces.map(async ({ name, ...piece }) => ({ ...piece, table: await prebuiltTable(name) })),
      )),
      smallPattern(
        board,
        rest.filter((tile) => tile !== board.blank),
      ),
    ]),
  );
}

function placePattern(name: TableName, symmetry: number): Omit<Pattern, "table"> & { name: TableName } {
  const turned = PLACES.map(
    (place) => (symmetry & TRANSPOSE ? (place % 4) * 4 + (place >> 2) : place) ^ (symmetry & 15),
  );
  return { name, turned, tiles: PREBUILT[name].map((home) => turned.indexOf(home)) };
}

function prebuiltTable(name: TableName): Promise<Uint8Array> {
  const table = loaded.get(name) ?? loadTable(name);
  loaded.set(name, table);
  // A download that failed may work the next time.
  table.catch(() => loaded.delete(name));
  return table;
}

/** Three or four tiles, whose table takes a few milliseconds to build. */
function smallPattern(board: Board, tiles: number[]): Pattern {
  const key = `${board.rows} ${board.blank} ${tiles}`;
  const pattern = built.get(key) ?? { tiles, table: buildTable(board, tiles, board.blank), turned: PLACES };
  built.set(key, pattern);
  return pattern;
}
