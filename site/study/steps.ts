import { type OpenEntry, openAfter, openEntries } from "../../shared/search/open-order.ts";
import type { TraceEvent } from "../../shared/search/trace.ts";

/** An event, with what the events before it tell about it. */
export interface Entry<State> extends TraceEvent<State> {
  /** The same for equal states. */
  key: string;
  /** The step in which it happened. */
  step: number;
  /** The number of moves from the start. */
  depth: number;
  /** The expansion that led to it. */
  from: Entry<State> | undefined;
}

/** A search after some number of expansions. */
export interface Lists<State> {
  step: number;
  /** The state that this step expanded. Step 0 has none. */
  current: Entry<State> | undefined;
  /** The state that the next step expands, if there is one. */
  next: Entry<State> | undefined;
  /** In the order in which the search would take them. */
  open: Entry<State>[];
  /** In the order of expansion, as is `cut`. */
  closed: Entry<State>[];
  cut: Entry<State>[];
  /** How many times the search has begun again from the start. */
  restarts: number;
}

export interface Method {
  search: string;
  weight?: number;
  maxDepth?: number | undefined;
}

export const keyOf = (state: unknown): string => JSON.stringify(state);

/** A trace, divided into steps. Step 0 opens the start, and each later step expands one state. */
export class Steps<State> {
  readonly method: Method;
  readonly entries: Entry<State>[];
  /** The expansion of each step, from step 1. */
  readonly expansions: Entry<State>[] = [];
  readonly #stays: OpenEntry<State>[];

  constructor(trace: readonly TraceEvent<State>[], method: Method) {
    this.method = method;
    this.entries = [];
    this.#stays = openEntries(trace, method);
    const openedAt = new Map(this.#stays.map(({ taken, opened }) => [taken, opened]));
    const latest = new Map<string, Entry<State>>();
    for (const [index, event] of trace.entries()) {
      // A state may be expanded more than once, so an entry keeps the expansion that put it on the open list.
      const opening: Entry<State> | undefined = this.entries[openedAt.get(index) ?? -1];
      const from = opening ? opening.from : latest.get(keyOf(event.parent));
      const step = this.expansions.length + Number(event.event === "close");
      const entry = { ...event, key: keyOf(event.state), step, depth: from ? from.depth + 1 : 0, from };
      this.entries.push(entry);
      if (event.event !== "close") continue;
      latest.set(entry.key, entry);
      this.expansions.push(entry);
    }
  }

  get last(): number {
    return this.expansions.length;
  }

  /** The lists after a step. A step past the last is the last. */
  at(wanted = this.last): Lists<State> {
    const step = Math.min(wanted, this.last);
    const past = this.entries.filter((entry) => entry.step <= step);
    const isStart = ({ parent, event }: Entry<State>): boolean => parent === null && event === past[0].event;
    const pass = past.slice(Math.max(past.findLastIndex(isStart), 0));
    return {
      step,
      current: this.expansions[step - 1],
      next: this.expansions[step],
      open: openAfter(this.#stays, past.length).map(({ opened }) => this.entries[opened]),
      closed: pass.filter(({ event }) => event === "close"),
      cut: pass.filter(({ event }) => event === "cut"),
      restarts: Math.max(past.filter(isStart).length - 1, 0),
    };
  }
}

/** The entries from the start to this one. */
export function pathTo<State>(last: Entry<State> | undefined): Entry<State>[] {
  const path: Entry<State>[] = [];
  for (let entry = last; entry; entry = entry.from) path.push(entry);
  return path.reverse();
}
