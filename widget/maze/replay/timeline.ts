import { type SVGTemplateResult, svg } from "lit";
import type { Pen } from "../../../shared/drawing/picture.ts";
import { overlayPath } from "../overlay.ts";

/** Entries are drawn in SVG paths of this many, and a step redraws only the paths that it changes. */
const BATCH = 256;

const NEVER = 2 ** 30;

/** An item is visible at the steps `from` <= step < `until`. */
export interface TimelineEntry {
  item: number;
  from: number;
  until: number;
}

/**
 * Records when each cell or wall is visible in a replay, so that any step can be drawn directly.
 *
 *   step     0 1 2 3 4 5
 *   item 7     [-----)      add(7, 1), remove(7, 4)
 *   item 9         [----    add(9, 3)
 */
export class Timeline<Details extends object = object> {
  readonly #entries: (TimelineEntry & Details)[] = [];
  readonly #latest = new Map<number, TimelineEntry>();
  readonly #paths: { changes: number; data: string }[] = [];

  /** Shows an item from a step on, and ends any earlier entry for it. */
  add(item: number, from: number, details?: Details): void {
    const entry = { item, from, until: NEVER, ...(details as Details) };
    this.remove(item, from);
    this.#entries.push(entry);
    this.#latest.set(item, entry);
  }

  /** Whether an item has been added, and not removed since. */
  has(item: number): boolean {
    return this.#latest.has(item);
  }

  remove(item: number, step: number): void {
    const entry = this.#latest.get(item);
    if (entry) entry.until = step;
    this.#latest.delete(item);
  }

  removeAll(step: number): void {
    for (const item of this.#latest.keys()) this.remove(item, step);
  }

  at(step: number, entries = this.#entries): (TimelineEntry & Details)[] {
    return entries.filter(({ from, until }) => from <= step && step < until);
  }

  /** Call this only after the last `add`, and always with the same `trace`. */
  render(step: number, trace: (pen: Pen, items: number[]) => void): SVGTemplateResult[] {
    const entries = this.#entries;
    // Entries that disappear at about the same step then share a path.
    if (this.#paths.length === 0) entries.sort((one, other) => one.until - other.until);
    for (let first = 0; first < entries.length; first += BATCH) {
      const batch = entries.slice(first, first + BATCH);
      const changes = batch.reduce((sum, { from, until }) => sum + Number(from <= step) + Number(until <= step), 0);
      if (changes === this.#paths[first / BATCH]?.changes) continue;
      const items = this.at(step, batch).map(({ item }) => item);
      this.#paths[first / BATCH] = { changes, data: overlayPath((pen) => trace(pen, items)) };
    }
    return this.#paths.map(({ data }) => svg`<path d=${data} />`);
  }
}
