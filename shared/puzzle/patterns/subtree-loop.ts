// The innermost loop of the 4×4 search, where nearly all of its time goes. It is far faster than the general IDA*
// because it recurses, keeps its numbers in one array, and imports nothing, so that esbuild inlines its constants.

/** At a pattern's number, from 0 to 11: its index and its table's excess there, as `4 × index + excess`. */
export const ENTRY = 0;
/** The states that may still be visited. */
export const BUDGET = 15;
/** The tile at each place. The blank's place holds anything. */
export const TILE = 16;
/** At `4 × place + move`: as a board's `targets`. */
export const TARGET = 32;
/** At `4 × tile + partition`: the pattern that has the tile. */
export const PATTERN = 96;
/** At `16 × tile + place`: the tile's distance from home. */
export const APART = 160;
/** At `4 × (16 × tile + place) + partition`: what the tile adds to its pattern's index from there. */
export const TERM = 416;
/** At `moves`: the blank's place when that many moves were left, on the path that was last taken. */
export const PATH = 1440;
/** No 4×4 board is more than 80 moves from its goal. */
export const MEMORY_SIZE = 1440 + 81;

/**
 * Whether the search below a state stopped early, at the goal or at the end of the budget. `totals` has
 * Manhattan in its low byte, and above that five bits for each partition's sum of excesses.
 */
export function visit(
  memory: Int32Array,
  tables: Uint8Array[],
  blank: number,
  last: number,
  totals: number,
  moves: number,
): boolean {
  memory[PATH + moves] = blank;
  if (--memory[BUDGET] < 0 || (totals & 255) === 0) return true;
  for (let move = 0; move < 4; move++) {
    const from = memory[TARGET + 4 * blank + move];
    if (from < 0 || from === last) continue;
    const tile = memory[TILE + from];
    const before = 16 * tile + from;
    const after = 16 * tile + blank;
    let next = totals + memory[APART + after] - memory[APART + before];
    const affordable = (moves - 1 - (next & 255)) >> 1;

    // The four partitions in turn, written out so that their entries stay in registers.
    const a = memory[PATTERN + 4 * tile];
    const oldA = memory[ENTRY + a];
    const newA = entryAt(tables[a], (oldA >> 2) + memory[TERM + 4 * after] - memory[TERM + 4 * before]);
    next += ((newA & 3) - (oldA & 3)) << 8;
    if (((next >> 8) & 31) > affordable) continue;

    const b = memory[PATTERN + 4 * tile + 1];
    const oldB = memory[ENTRY + b];
    const newB = entryAt(tables[b], (oldB >> 2) + memory[TERM + 4 * after + 1] - memory[TERM + 4 * before + 1]);
    next += ((newB & 3) - (oldB & 3)) << 13;
    if (((next >> 13) & 31) > affordable) continue;

    const c = memory[PATTERN + 4 * tile + 2];
    const oldC = memory[ENTRY + c];
    const newC = entryAt(tables[c], (oldC >> 2) + memory[TERM + 4 * after + 2] - memory[TERM + 4 * before + 2]);
    next += ((newC & 3) - (oldC & 3)) << 18;
    if (((next >> 18) & 31) > affordable) continue;

    const d = memory[PATTERN + 4 * tile + 3];
    const oldD = memory[ENTRY + d];
    const newD = entryAt(tables[d], (oldD >> 2) + memory[TERM + 4 * after + 3] - memory[TERM + 4 * before + 3]);
    next += ((newD & 3) - (oldD & 3)) << 23;
    if (((next >> 23) & 31) > affordable) continue;

    memory[ENTRY + a] = newA;
    memory[ENTRY + b] = newB;
    memory[ENTRY + c] = newC;
    memory[ENTRY + d] = newD;
    memory[TILE + blank] = tile;
    if (visit(memory, tables, from, blank, next, moves - 1)) return true;
    memory[TILE + from] = tile;
    memory[ENTRY + a] = oldA;
    memory[ENTRY + b] = oldB;
    memory[ENTRY + c] = oldC;
    memory[ENTRY + d] = oldD;
  }
  return false;
}

function entryAt(table: Uint8Array, index: number): number {
  return (index << 2) | ((table[index >> 2] >> ((index & 3) << 1)) & 3);
}
