import { type SVGTemplateResult, svg } from "lit";
import type { Pen } from "../../../shared/drawing/picture.ts";
import { overlayPath } from "../overlay.ts";

/** Marks are drawn in paths of this many, and a step draws again only those paths that it changes. */
const BATCH = 256;

const NEVER = 2 ** 30;

/** A thing that is on show from one step of a replay until another. */
export interface Mark {
  item: number;
  from: number;
  until: number;
}

/** Cells or walls that come and go. With all their times known, any step can be drawn, in any order. */
export class Marks<Details extends object = object> {
  readonly #marks: (Mark & Details)[] = [];
  readonly #latest = new Map<number, Mark>();
  readonly #paths: { changes: number; data: string }[] = [];

  /** Shows an item from a step on, in place of an earlier mark of it. */
  add(item: number, from: number, details?: Details): void {
    const mark = { item, from, until: NEVER, ...(details as Details) };
    this.remove(item, from);
    this.#marks.push(mark);
    this.#latest.set(item, mark);
  }

  /** Whether an item has been added, and not removed since. */
  has(item: number): boolean {
    return this.#latest.has(item);
  }

  remove(item: number, step: number): void {
    const mark = this.#latest.get(item);
    if (mark) mark.until = step;
    this.#latest.delete(item);
  }

  removeAll(step: number): void {
    for (const item of this.#latest.keys()) this.remove(item, step);
  }

  at(step: number, marks = this.#marks): (Mark & Details)[] {
    return marks.filter(({ from, until }) => from <= step && step < until);
  }

  /** Only when every mark has been added. `trace` must be the same each time. */
  render(step: number, trace: (pen: Pen, items: number[]) => void): SVGTemplateResult[] {
    const marks = this.#marks;
    // Marks that go together are then in one path.
    if (this.#paths.length === 0) marks.sort((one, other) => one.until - other.until);
    for (let first = 0; first < marks.length; first += BATCH) {
      const batch = marks.slice(first, first + BATCH);
      const changes = batch.reduce((sum, { from, until }) => sum + Number(from <= step) + Number(until <= step), 0);
      if (changes === this.#paths[first / BATCH]?.changes) continue;
      const items = this.at(step, batch).map(({ item }) => item);
      this.#paths[first / BATCH] = { changes, data: overlayPath((pen) => trace(pen, items)) };
    }
    return this.#paths.map(({ data }) => svg`<path d=${data} />`);
  }
}
