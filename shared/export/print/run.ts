import type { Point } from "../../drawing/picture.ts";
import { InputError } from "../../errors.ts";
import type { Dimensions } from "../pdf/document.ts";
import type { Typesetter } from "../pdf/typesetter.ts";
import { arrange, coverage, type Item, type Placement } from "./layout.ts";
import { type Master, type Pages, SMALL_PRINT } from "./pages.ts";
import type { Figure, Press } from "./press.ts";

/** In points: between the slots of a small page. It grows with a larger one. */
const SMALLEST_GAP = 14;

export interface Shop {
  type: Typesetter;
  press: Press;
  pages: Pages;
}

/** A maze with the words above and below it. */
export interface Entry {
  figure: Figure;
  heading?: string;
  caption?: string;
}

export interface RunStyle {
  perPage: number;
  withSolution: boolean;
  /** An answer key's: no arrows or icons, and smaller numbers. */
  isThumbnail?: boolean;
}

/** Mazes laid out on pages that have the same head and foot. */
export class Run {
  readonly placements: Placement[];
  private readonly shop: Shop;
  private readonly master: Master;
  private readonly entries: readonly Entry[];
  private readonly style: RunStyle;

  constructor(shop: Shop, master: Master, entries: readonly Entry[], style: RunStyle) {
    this.shop = shop;
    this.master = master;
    this.entries = entries;
    this.style = style;
    const gap = Math.max(SMALLEST_GAP, Math.min(master.body.width, master.body.height) / 24);
    this.placements = arrange(style.perPage, master.body, gap, (slot) =>
      entries.map((entry) => this.dress(entry, slot)),
    );
  }

  get smallestCell(): number {
    return Math.min(...this.placements.map(({ cell }) => cell));
  }

  /** `afterPage` may add a page of its own. */
  print(afterPage?: () => void): void {
    if (!(this.smallestCell > 0)) throw noRoom();
    const { perPage } = this.style;
    for (let first = 0; first < this.entries.length; first += perPage) {
      const origin = this.shop.pages.turnTo(this.master);
      this.entries.slice(first, first + perPage).forEach((entry, i) => {
        this.printEntry(entry, this.placements[first + i], origin);
      });
      afterPage?.();
    }
  }

  private printEntry({ figure }: Entry, { item, cell, corner, heading, caption }: Placement, origin: Point): void {
    const { type, press } = this.shop;
    const onPage = ({ x, y }: Point): Point => ({ x: origin.x + x, y: origin.y + y });
    type.write(item.heading, onPage(heading), "center");
    press.print(figure, { ...this.style, corner: onPage(corner), cell, marks: item.marksAt(cell) });
    type.write(item.caption, onPage(caption), "center");
  }

  private dress({ figure, heading = "", caption = "" }: Entry, slot: Dimensions): Item {
    const { type, press } = this.shop;
    const { isThumbnail } = this.style;
    const side = Math.min(slot.width, slot.height);
    const iconRadius = Math.max(9, side / 22);
    const size = Math.max(isThumbnail ? 8 : 10, Math.min(18, Math.round(side / 24)));
    return {
      size: figure.drawable.geometry,
      reachAt: (cell) => Math.max(press.wallReach, cell * (figure.drawable.geometry.seamMarks?.reach ?? 0)),
      marksAt: (cell) => (isThumbnail ? [] : press.marksOf(figure, cell, iconRadius)),
      heading: type.wrap(heading, { size, weight: "bold", grey: 0 }, slot.width),
      caption: type.wrap(caption, SMALL_PRINT, slot.width),
    };
  }
}

/** Of several ways to lay the same mazes out, the first of those that make them largest. */
export function largest<Choice extends { runs: Run[] }>(choices: readonly Choice[]): Choice {
  const area = ({ runs }: Choice): number => coverage(runs.flatMap(({ placements }) => placements));
  return choices.reduce((best, choice) => (area(choice) > 1.01 * area(best) ? choice : best));
}

export function noRoom(): InputError {
  return new InputError(
    (spell) =>
      `There is no room for the mazes. Use a larger ${spell("paper")}, a smaller ${spell("margin")} or fewer to a page.`,
    { code: "conflict", option: "paper" },
  );
}
