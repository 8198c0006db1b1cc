// Taylor and Korf's pruning of duplicates: a depth-first search that remembers no boards can still see, from its last
// few moves alone, that it has come by a way for which there is another that it tries first.

/** The first letters of MOVES, in their order. */
const LETTERS = "udlr";

/**
 * Every sequence of up to eight moves that does the same as a shorter one, or as one that is as long and earlier in the
 * order of MOVES, and which needs no more room. So the first of a board's shortest solutions holds none of them.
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

/** Aho and Corasick's construction: a state is the longest ending of the moves so far that begins a duplicate. */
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
