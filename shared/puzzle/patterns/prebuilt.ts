import { buildTable } from "./table.ts";

/**
 * The two patterns of six tiles on a 4×4 board, whose tables are made by the build. Turned and
 * mirrored, they serve every goal.
 *
 *     L L L L
 *     B B L L
 *     B B . .
 *     B B . .
 */
export const PREBUILT = { block: [4, 5, 8, 9, 12, 13], ell: [0, 1, 2, 3, 6, 7] };

export type TableName = keyof typeof PREBUILT;

export function buildPrebuilt(name: TableName): Uint8Array {
  return buildTable({ rows: 4, cols: 4 }, PREBUILT[name]);
}
