import type { Random } from "../../../random.ts";
import { type Grid, NO_CELL } from "../../model/grid.ts";

/** How often `stir` pulls in a loop that lies in the picture, which leaves room for its neighbours to move. */
const LOOSENESS = 0.12;
/** How often `stir` moves a corner out of the picture. A ragged edge leaves no long wall along the outline. */
const RAGGEDNESS = 0.05;

/** How often `spread` lets a loop grow straight on. It mostly waits, so that its sides grow first and it does not run in long lines. */
const STRAIGHTNESS = 0.1;

/** A path on square cells that never touches itself, as a linked list. It changes only by local moves, which keep its ends. */
export class Way {
  readonly start: number;
  readonly goal: number;
  /** For each cell, the one after it on the way, or NO_CELL. */
  readonly next: Int32Array;
  /** 1 for each cell that the way may move to. No cell of the border is free, so no move leaves the grid. */
  readonly free: Uint8Array;
  private readonly previous: Int32Array;
  private readonly cols: number;
  private readonly picture: Uint8Array;
  private readonly random: Random;

  constructor({ size, cols }: Grid, picture: Uint8Array, free: Uint8Array, route: number[], random: Random) {
    this.start = route[0];
    this.goal = route[route.length - 1];
    this.next = new Int32Array(size).fill(NO_CELL);
    this.previous = this.next.slice();
    this.free = free;
    this.cols = cols;
    this.picture = picture;
    this.random = random;
    for (let i = 1; i < route.length; i++) this.link(route[i - 1], route[i]);
  }

  /** From the start to the goal. */
  cells(): number[] {
    const cells = [];
    for (let cell = this.start; cell !== NO_CELL; cell = this.next[cell]) cells.push(cell);
    return cells;
  }

  /** Whichever of two cells has a move to the other, or NO_CELL. */
  moveBetween(one: number, other: number): number {
    if (this.next[one] === other) return one;
    return this.next[other] === one ? other : NO_CELL;
  }

  /** What to add to a cell to get one that is beside its move. Its negative gives the other side. */
  sideways(cell: number): number {
    return Math.abs(this.next[cell] - cell) === 1 ? this.cols : 1;
  }

  /** Replaces the move from `cell` by three, through the two cells that lie at `offset` from it. */
  pushOut(cell: number, offset: number): void {
    const after = this.next[cell];
    this.link(cell, cell + offset);
    this.link(cell + offset, after + offset);
    this.link(after + offset, after);
  }

  /** Pushes out loops from these cells' moves, and from the new moves, as far as the picture has room. */
  spread(from: number[]): void {
    const { next, free, picture, random } = this;
    const active = [...from];
    const isWanted = (cell: number): number => free[cell] & picture[cell];
    while (active.length > 0) {
      const chosen = random.below(active.length);
      const cell = active[chosen];
      const after = next[cell];
      const fits = (offset: number): number => isWanted(cell + offset) && isWanted(after + offset);
      let offset = random.coin() ? this.sideways(cell) : -this.sideways(cell);
      if (!fits(offset)) offset = -offset;
      if (after !== NO_CELL && fits(offset)) {
        if (next[after] === after - offset && random.fraction() >= STRAIGHTNESS) continue;
        this.pushOut(cell, offset);
        active.push(cell + offset, after + offset);
      } else {
        active[chosen] = active[active.length - 1];
        active.pop();
      }
    }
  }

  /** Tries a random change at each move. Repeated, it wears away the pattern that `spread` leaves, and closes small holes. */
  stir(isSettling: boolean): void {
    const { next, previous, free, picture, random } = this;
    for (let cell = 0; cell < next.length; cell++) {
      const after = next[cell];
      if (after === NO_CELL) continue;
      const offset = random.coin() ? this.sideways(cell) : -this.sideways(cell);
      const beside = cell + offset;
      const ahead = after + offset;
      if (previous[cell] !== beside) {
        if (free[beside] && free[ahead] && picture[beside] && picture[ahead]) this.pushOut(cell, offset);
      } else if (free[ahead]) {
        if (picture[ahead] < picture[cell] && random.fraction() >= RAGGEDNESS) continue;
        this.release(cell);
        this.link(beside, ahead);
        this.link(ahead, after);
      } else if (next[after] === ahead) {
        if (picture[cell] && picture[after] && (isSettling || random.fraction() >= LOOSENESS)) continue;
        this.release(cell);
        this.release(after);
        this.link(beside, ahead);
      }
    }
  }

  private link(cell: number, after: number): void {
    this.next[cell] = after;
    this.previous[after] = cell;
    this.free[after] = 0;
  }

  private release(cell: number): void {
    this.next[cell] = NO_CELL;
    this.free[cell] = 1;
  }
}
