import type { LimitName } from "./limits.ts";
import { type Observer, SearchEvent } from "./observer.ts";

/** One step of a search. */
export interface TraceEvent<State> {
  /** `open`: put on the open list, or put there again by a better way. `close`: expanded. `cut`: cut off by a limit. */
  event: "open" | "close" | "cut";
  state: State;
  /** The state that it was reached from, or null for the start. */
  parent: State | null;
  g: number;
  h: number;
  /** g + h, whatever the order and the weight. */
  f: number;
  /** For `cut`: the first limit that it breaks. */
  limit?: LimitName;
}

/** The field that the option `trace` adds to an answer. */
export interface Traced<State> {
  /** With the option `trace`: the first events of the search. */
  trace?: TraceEvent<State>[];
}

/** Records the first events of a search, and passes all of them on to `next`. */
export class Tracer<State, Shown> implements Observer<State> {
  private readonly events: TraceEvent<Shown>[];
  private readonly most: number;
  private readonly show: (state: State) => Shown;
  private readonly next: Observer<State> | undefined;
  /** For each depth, the state last expanded there. It is the parent of a state that is found one move deeper. */
  private readonly expanded: Shown[] = [];
  /** The ways by which each state was opened. They supply the parent when it leaves the open list. */
  private readonly opened = new Map<State, { event: TraceEvent<Shown>; depth: number; hasLeft: boolean }[]>();

  /** Adds to `events` until it has `most`. `show` converts a state to its public form. */
  constructor(events: TraceEvent<Shown>[], most: number, show: (state: State) => Shown, next?: Observer<State>) {
    this.events = events;
    this.most = most;
    this.show = show;
    this.next = next;
  }

  get isDone(): boolean {
    return this.events.length >= this.most && !this.next;
  }

  add(...[kind, state, g, h, depth, limit, from]: Parameters<Observer<State>["add"]>): void {
    this.next?.add(kind, state, g, h, depth);
    if (this.events.length >= this.most) return;
    if (kind === SearchEvent.restarted) {
      this.opened.clear();
      return;
    }
    const ways = this.opened.get(state) ?? [];
    const way = ways.findLast((each) => each.event.g === g && each.depth === depth);
    // A queue may hold an outdated entry for a state that was cut off already.
    if (way?.hasLeft) return;
    if (way) way.hasLeft = true;
    const parent = from === undefined ? this.expanded[depth - 1] : this.show(from);
    const event: TraceEvent<Shown> = way
      ? { ...way.event }
      : { event: "open", state: this.show(state), parent: depth === 0 ? null : parent, g, h, f: g + h };
    this.events.push(event);
    if (kind === SearchEvent.opened) this.opened.set(state, [...ways, { event, depth, hasLeft: false }]);
    else if (kind === SearchEvent.cut) Object.assign(event, { event: "cut", limit });
    else {
      event.event = "close";
      this.expanded[depth] = event.state;
    }
  }
}

/** What the option `trace` needs: the field for the answer, and the observer that fills it. */
export function tracing<State, Shown>(
  most: number | undefined,
  show: (state: State) => Shown,
  next?: Observer<State>,
): { traced: Traced<Shown>; observer: Observer<State> | undefined } {
  if (most === undefined) return { traced: {}, observer: next };
  const trace: TraceEvent<Shown>[] = [];
  return { traced: { trace }, observer: new Tracer(trace, most, show, next) };
}
