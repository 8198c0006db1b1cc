// Taylor and Korf's duplicate pruning. Different move sequences can lead to the same board. A finite automaton
// recognises the redundant ones from the last few moves, so a depth-first search can skip them without storing any
// boards.

/** The first letters of MOVES, in their order. */
const LETTERS = "udlr";

/**
 * Every sequence of up to eight moves that has the same effect as a shorter one, or as an equally long one that is
 * earlier in the order of MOVES, where that other one stays within the same area. The first shortest solution of a
 * board contains none of them.
 */
const DUPLICATES = `
  ud du lr rl lurdlu ldruld ruldru rdlurd
  dlururdl drululdr luuldrdr lulurddr luldrrdl lururdll lurddrul lurruldl
  lddlurur ldlurrul ldldruur ldruurdl ldrdrull ldrrdlul llurdrdl lldrurul
  ruurdldl rululdrr rulddlur ruldldru rullurdr rurulddl rurdlldr rddrulul
  rdluuldr rdlulurd rdldlurr rdlldrur rdrullur rdrdluul rruldldr rrdlulur`
  .trim()
  .split(/\s+/);

/** The automaton's state before any move. */
export const START = 0;

/** A finite automaton that reads moves, and allows none that would complete a duplicate. */
export interface MoveAutomaton {
  /** For each state, the moves that may follow, as bits. */
  allowed: Uint8Array;
  /** At `4 × state + move`: the state after that move. */
  next: Uint16Array;
}

let built: MoveAutomaton | undefined;

export function withoutDuplicates(): MoveAutomaton {
  built ??= automatonWithout(DUPLICATES);
  return built;
}

/** Allows all but the move straight back. */
export function withoutUndoing(): MoveAutomaton {
  return automatonWithout(DUPLICATES.filter((moves) => moves.length === 2));
}

/** The Aho-Corasick construction: a state is the longest suffix of the moves so far that is a prefix of a duplicate. */
function automatonWithout(duplicates: string[]): MoveAutomaton {
  const refused = new Set(duplicates);
  const beginnings = new Set(duplicates.flatMap((moves) => Array.from(moves, (_, length) => moves.slice(0, length))));
  const allowed = new Uint8Array(beginnings.size);
  const next = new Uint16Array(4 * beginnings.size);
  // Each state's `shorter` is the state that its moves lead to without the first of them, which is already complete.
  const states = [{ moves: "", shorter: START }];
  for (const [state, { moves, shorter }] of states.entries()) {
    for (let move = 0; move < 4; move++) {
      const longer = moves + LETTERS[move];
      if (refused.has(longer) || (state !== START && !(allowed[shorter] & (1 << move)))) continue;
      allowed[state] |= 1 << move;
      const fallback = state === START ? START : next[4 * shorter + move];
      next[4 * state + move] = beginnings.has(longer)
        ? states.push({ moves: longer, shorter: fallback }) - 1
        : fallback;
    }
  }
  return { allowed, next };
}
