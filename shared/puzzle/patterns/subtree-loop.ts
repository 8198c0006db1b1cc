// The innermost loop of the 4×4 search, where nearly all of its time goes. It is far faster than `PuzzleIdaStar`
// because it recurses, keeps all its data in one Int32Array, and imports nothing, so that esbuild inlines its
// constants. Each `| 0` saves an overflow check. The constants from ENTRY to STATE are offsets into that array.

/** At a pattern's number, from 0 to 11: its index and its table's excess there, as `4 × index + excess`. */
export const ENTRY = 0;
/** The states that may still be visited. */
export const BUDGET = 15;
/** The tile at each place. The blank's place holds anything. */
export const TILE = 16;
/** At each place: the moves that stay on the board, as bits. */
export const LEGAL = 32;
/** At `4 × place + move`: as a board's `targets`. */
export const TARGET = 48;
/** At `moves`: the blank's place when that many were left, on the path last taken. No board needs more than 80. */
export const PATH = 112;
/**
 * At `16 × (4 × tile + move)`: the effect on `tile` when the blank makes `move`. The first number is a bit mask of the
 * blank's places from which the tile moves away from home. Then, for each partition: the tile's pattern, and the change
 * in its index.
 */
export const SLIDE = 208;
/** At `5 × state`, for the move automaton: where in this memory the state after each move is, and then the moves allowed. */
export const STATE = 1232;
const MEMORY_SIZE = 4096;

/**
 * A partition's slack is (moves left - its estimate) / 2. All four are packed into one number, seven bits each. The top
 * bit of each is a guard, which is cleared when that slack goes negative:
 *
 *     1dddddd 1cccccc 1bbbbbb 1aaaaaa
 */
export const SLACK_BITS = 7;
export const NO_SLACK = 0b1000000_1000000_1000000_1000000;
export const ONE_EACH = 0b0000001_0000001_0000001_0000001;

interface SubtreeLoop {
  memory: Int32Array;
  /** By pattern. */
  tables: Uint8Array[];
  /** Whether the search below a state stopped early, at the goal or at the end of the budget. */
  visit(blank: number, state: number, slacks: number, moves: number): boolean;
}

/** A single instance, so that V8 can compile the array's address and length into `visit`. */
export const loop: SubtreeLoop = createLoop();

function createLoop(): SubtreeLoop {
  const memory = new Int32Array(MEMORY_SIZE);
  const tables: Uint8Array[] = [];

  /** A pattern's entry once `step` is added to its index. */
  const moved = (pattern: number, entry: number, step: number): number => {
    const index = ((entry >> 2) + step) | 0;
    return (index << 2) | ((tables[pattern][index >> 2] >> ((index & 3) << 1)) & 3);
  };

  /** The excesses of four entries, packed as the slacks are. */
  const excesses = (a: number, b: number, c: number, d: number): number =>
    (a & 3) | ((b & 3) << 7) | ((c & 3) << 14) | ((d & 3) << 21);

  const visit = (blank: number, state: number, slacks: number, moves: number): boolean => {
    if (--memory[BUDGET] < 0) return true;
    memory[(PATH + moves) | 0] = blank;
    if (moves === 0) return true;
    for (let untried = memory[(LEGAL + blank) | 0] & memory[(state + 4) | 0]; untried !== 0; untried &= untried - 1) {
      const move = 31 - Math.clz32(untried & -untried);
      const from = memory[(TARGET + (blank << 2) + move) | 0];
      const tile = memory[(TILE + from) | 0];
      const slide = (SLIDE + (tile << 6) + (move << 4)) | 0;

      // The four partitions are written out so that their entries stay in registers.
      const a = memory[(slide + 1) | 0];
      const oldA = memory[ENTRY + a];
      const b = memory[(slide + 3) | 0];
      const oldB = memory[ENTRY + b];
      const c = memory[(slide + 5) | 0];
      const oldC = memory[ENTRY + c];
      const d = memory[(slide + 7) | 0];
      const oldD = memory[ENTRY + d];
      // Many moves are over the bound even if the tables give no excess, and need no look-up.
      let next = (slacks - Math.imul((memory[slide] >> blank) & 1, ONE_EACH) + excesses(oldA, oldB, oldC, oldD)) | 0;
      if ((next & NO_SLACK) !== NO_SLACK) continue;

      const newA = moved(a, oldA, memory[(slide + 2) | 0]);
      next = (next - (newA & 3)) | 0;
      if ((next & (1 << 6)) === 0) continue;
      const newB = moved(b, oldB, memory[(slide + 4) | 0]);
      next = (next - ((newB & 3) << 7)) | 0;
      if ((next & (1 << 13)) === 0) continue;
      const newC = moved(c, oldC, memory[(slide + 6) | 0]);
      next = (next - ((newC & 3) << 14)) | 0;
      if ((next & (1 << 20)) === 0) continue;
      const newD = moved(d, oldD, memory[(slide + 8) | 0]);
      next = (next - ((newD & 3) << 21)) | 0;
      if ((next & (1 << 27)) === 0) continue;

      memory[ENTRY + a] = newA;
      memory[ENTRY + b] = newB;
      memory[ENTRY + c] = newC;
      memory[ENTRY + d] = newD;
      memory[(TILE + blank) | 0] = tile;
      if (visit(from, memory[(state + move) | 0], next, (moves - 1) | 0)) return true;
      memory[(TILE + from) | 0] = tile;
      memory[ENTRY + a] = oldA;
      memory[ENTRY + b] = oldB;
      memory[ENTRY + c] = oldC;
      memory[ENTRY + d] = oldD;
    }
    return false;
  };

  return { memory, tables, visit };
}
