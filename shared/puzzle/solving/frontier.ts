// Reinefeld and Marsland's ordering for IDA*. The last round ends at the first solution, so it pays to begin where the
// round before came nearest to the goal. The order changes nothing in the other rounds.

/** A state at the top of the search tree, and all that is below it. */
export interface Subtree {
  parent: Subtree | undefined;
  /** The blank's place. */
  place: number;
  /** The move automaton's state. */
  state: number;
  g: number;
  h: number;
  /** The highest is searched first. */
  priority: number;
}

/** Keeps the memory small, however long the search. More would save a few states, but no time. */
const MOST_SUBTREES = 1024;

/** The subtrees that a round has to search. At first there is one, which is the whole tree. */
export class Frontier {
  /** The states held: the subtrees' roots, and their ancestors below the start. */
  size = 0;
  private waiting: Subtree[] = [];
  private taken: Subtree[];

  constructor(root: Subtree) {
    this.taken = [root];
  }

  get isRoundOver(): boolean {
    return this.waiting.length === 0;
  }

  get hasRoom(): boolean {
    return this.size < MOST_SUBTREES;
  }

  beginRound(): void {
    this.waiting = this.taken.sort((a, b) => a.priority - b.priority);
    this.taken = [];
  }

  take(): Subtree {
    const subtree = this.waiting.pop() as Subtree;
    this.taken.push(subtree);
    return subtree;
  }

  /** Replaces the subtree last taken by its children, which are taken next. */
  split(children: Subtree[]): void {
    this.taken.pop();
    this.waiting.push(...children);
    this.size += children.length;
  }

  /** Ranks the subtree last taken by how deep its search has come. Twice the states count as one move less. */
  rank(depth: number, visited: number): void {
    this.taken[this.taken.length - 1].priority = depth - (32 - Math.clz32(visited));
  }
}
