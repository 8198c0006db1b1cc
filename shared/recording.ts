import { enlarged } from "./arrays.ts";

const MAX_EVENTS = 1_000_000;

/** What an algorithm did, in order, for a replay. An event is four numbers: its kind, a state and two details. */
export class Recording<Kind extends number = number> {
  private events = new Float64Array(1024);
  length = 0;
  /** There were more events than a recording holds, and the later ones were dropped. */
  overflowed = false;

  add(kind: Kind, state: number, first = 0, second = 0): void {
    if (this.length === MAX_EVENTS) {
      this.overflowed = true;
      return;
    }
    const at = 4 * this.length++;
    if (at === this.events.length) this.events = enlarged(this.events);
    this.events[at] = kind;
    this.events[at + 1] = state;
    this.events[at + 2] = first;
    this.events[at + 3] = second;
  }

  at(index: number): [kind: Kind, state: number, first: number, second: number] {
    const { events } = this;
    return [events[4 * index] as Kind, events[4 * index + 1], events[4 * index + 2], events[4 * index + 3]];
  }
}
