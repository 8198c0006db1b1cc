import FlatQueue from "flatqueue";

const NONE = -1;

/**
 * States by priority, lowest first. A state that beats all others waits in front of the heap: a move toward the goal
 * opens such a one, and it would climb the whole heap only to be taken at once.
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
