import type { LimitName } from "../../shared/search/limits.ts";

/** One event of an answer's `trace`. */
interface TraceEvent<State> {
  event: "open" | "close" | "cut";
  state: State;
  parent: State | null;
  g: number;
  h: number;
  f: number;
  limit?: LimitName;
}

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
}

export const keyOf = (state: unknown): string => JSON.stringify(state);

/** A trace, divided into steps. Step 0 opens the start, and each later step expands one state. */
export class Steps<State> {
  readonly method: Method;
  readonly entries: Entry<State>[];
  /** The expansion of each step, from step 1. */
  readonly expansions: Entry<State>[] = [];

  constructor(trace: readonly TraceEvent<State>[], method: Method) {
    this.method = method;
    const latest = new Map<string, Entry<State>>();
    this.entries = trace.map((event) => {
      const from = event.parent === null ? undefined : latest.get(keyOf(event.parent));
      const step = this.expansions.length + Number(event.event === "close");
      const entry = { ...event, key: keyOf(event.state), step, depth: from ? from.depth + 1 : 0, from };
      if (event.event === "close") {
        latest.set(entry.key, entry);
        this.expansions.push(entry);
      }
      return entry;
    });
  }

  get last(): number {
    return this.expansions.length;
  }

  /** The lists after a step. A step past the last is the last. */
  at(wanted = this.last): Lists<State> {
    const step = Math.min(wanted, this.last);
    const open = new Map<string, Entry<State>>();
    let [closed, cut, starts]: [Entry<State>[], Entry<State>[], number] = [[], [], 0];
    for (const entry of this.entries) {
      if (entry.step > step) break;
      if (entry.parent === null && entry.event === this.entries[0].event) {
        [closed, cut, starts] = [[], [], starts + 1];
        open.clear();
      }
      if (entry.event !== "cut") open.delete(entry.key);
      if (entry.event === "open") open.set(entry.key, entry);
      else (entry.event === "close" ? closed : cut).push(entry);
    }
    const [current, next] = [this.expansions[step - 1], this.expansions[step]];
    return { step, current, next, open: [...open.values()], closed, cut, restarts: Math.max(starts - 1, 0) };
  }
}

/** The entries from the start to this one. */
export function pathTo<State>(last: Entry<State> | undefined): Entry<State>[] {
  const path: Entry<State>[] = [];
  for (let entry = last; entry; entry = entry.from) path.push(entry);
  return path.reverse();
}
