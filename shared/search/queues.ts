// The priority queues behind the open lists.

import FlatQueue from "flatqueue";
import { enlarged } from "../arrays.ts";

/**
 * A binary min-heap of integers, ordered by priority and then by a tie-break. Costs can be any number, so the two keys
 * cannot be combined into one without losing precision.
 */
export class NodeQueue {
  length = 0;
  private nodes = new Int32Array(64);
  private priorities = new Float64Array(64);
  private ties = new Float64Array(64);

  push(node: number, priority: number, tie: number): void {
    if (this.length === this.nodes.length) this.grow();
    this.siftUp(this.length++, node, priority, tie);
  }

  /** The priority of the entry that `pop` gives next. */
  get lowest(): number {
    return this.priorities[0];
  }

  /** The queue must not be empty. */
  pop(): number {
    const { nodes, priorities, ties } = this;
    const first = nodes[0];
    const last = --this.length;
    // Move the hole down to a leaf, then sift the last entry up from there, since it usually belongs near the bottom.
    // The child is chosen by arithmetic to avoid a mispredicted branch.
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      const left = priorities[child];
      const right = priorities[child + 1];
      child += left === right ? +(ties[child + 1] < ties[child]) : +(right < left);
      if (child === last) break;
      this.move(child, hole);
      hole = child;
    }
    this.siftUp(hole, nodes[last], priorities[last], ties[last]);
    return first;
  }

  /** Inserts an entry at `hole`, moving it up until the heap is in order. */
  private siftUp(hole: number, node: number, priority: number, tie: number): void {
    let at = hole;
    for (; at > 0 && this.sortsAfter((at - 1) >> 1, priority, tie); at = (at - 1) >> 1) this.move((at - 1) >> 1, at);
    this.nodes[at] = node;
    this.priorities[at] = priority;
    this.ties[at] = tie;
  }

  /** Whether the entry at index `at` sorts after one with these keys. */
  private sortsAfter(at: number, priority: number, tie: number): boolean {
    return this.priorities[at] > priority || (this.priorities[at] === priority && this.ties[at] > tie);
  }

  private move(from: number, to: number): void {
    this.nodes[to] = this.nodes[from];
    this.priorities[to] = this.priorities[from];
    this.ties[to] = this.ties[from];
  }

  private grow(): void {
    this.nodes = enlarged(this.nodes);
    this.priorities = enlarged(this.priorities);
    this.ties = enlarged(this.ties);
  }
}

const NONE = -1;

/**
 * A min-heap of states that keeps the best one outside the heap. A move toward the goal usually opens the next state to
 * be popped, and this saves sifting it up and down again.
 */
export class OpenList {
  private readonly heap = new FlatQueue<number>();
  private front = NONE;
  /** No state in the heap has a lower priority. */
  private lowest = 0;

  push(state: number, priority: number): void {
    if (priority >= this.lowest) {
      this.heap.push(state, priority);
      return;
    }
    if (this.front !== NONE) this.heap.push(this.front, this.lowest);
    this.front = state;
    this.lowest = priority;
  }

  pop(): number | undefined {
    const { front, heap } = this;
    this.front = NONE;
    if (front !== NONE) return front;
    this.lowest = heap.peekValue() ?? 0;
    return heap.pop();
  }
}

/** With a consistent h, a move raises f by 0, 1 or 2, so a ring of four buckets is enough. */
const RING = 4;

/** An entry packs both values into one sortable number: `state - tieBreak × STATES`. */
const STATES = 2 ** 26;

/**
 * A bucket queue for integer priorities, lowest first and then by tie-break. Each bucket is sorted once, when it
 * becomes the current one. So a pushed state must have a priority 1 to 3 above the last one popped, or the same
 * priority and a lower tie-break.
 */
export class Buckets {
  /** V8 allocates typed arrays this small on its own heap, which speeds up very short searches. */
  private readonly buckets = [0, 1, 2, 3].map(() => new Float64Array(8));
  private readonly lengths = [0, 0, 0, 0];
  /** The bucket with the lowest priority, or -1 before the first push. */
  private current = -1;

  push(state: number, priority: number, tieBreak: number): void {
    const { buckets, lengths } = this;
    const bucket = priority & (RING - 1);
    if (this.current < 0) this.current = bucket;
    if (lengths[bucket] === buckets[bucket].length) buckets[bucket] = enlarged(buckets[bucket]);
    // Negated, so that the lowest sorts to the top of the stack.
    buckets[bucket][lengths[bucket]++] = state - tieBreak * STATES;
  }

  pop(): number | undefined {
    const { buckets, lengths } = this;
    for (let tries = 1; !lengths[this.current]; tries++) {
      if (tries === RING) return undefined;
      this.current = (this.current + 1) & (RING - 1);
      if (lengths[this.current] > 1) buckets[this.current].subarray(0, lengths[this.current]).sort();
    }
    return buckets[this.current][--lengths[this.current]] & (STATES - 1);
  }
}
