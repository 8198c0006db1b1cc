import { conflict, type InputError, type Wording } from "../../errors.ts";
import { decimal } from "../../options/kinds.ts";
import { quote } from "../../words.ts";
import { isCost } from "../model/costs.ts";

/** What it costs to enter the cells of each character or matrix entry, or `numbers` where the entries are the costs. */
export type TerrainOption = "numbers" | Readonly<Record<string, number>>;

/** No layout has a use for it. */
const BLANK = "?";

/** The option `terrain`, as the readers ask about it. */
export class Terrain {
  readonly isNumbers: boolean;
  /** The characters or entries that it names. For `numbers`, the digits. */
  readonly symbols: readonly string[];
  /** An entry of several characters, which only a matrix can have. */
  readonly longEntry: string | undefined;
  private readonly costs: Map<string, number>;

  constructor(option: TerrainOption) {
    this.isNumbers = option === "numbers";
    this.costs = new Map(this.isNumbers ? [] : Object.entries(option));
    this.symbols = this.isNumbers ? [..."0123456789"] : [...this.costs.keys()];
    this.longEntry = this.symbols.find((symbol) => [...symbol].length > 1);
  }

  /** Nothing for what is no terrain. */
  costOf(entry: string): number | undefined {
    if (!this.isNumbers) return this.costs.get(entry);
    const cost = decimal(entry);
    return isCost(cost) ? cost : undefined;
  }

  /** A row in which terrain cannot be taken for a wall, a post, a mark or an arrow. */
  hideIn(row: string): string {
    return Array.from(row, (character) => (this.costs.has(character) ? BLANK : character)).join("");
  }

  /** For a layout that is no matrix. */
  checkCharacters(layout: string): void {
    if (this.isNumbers) throw this.conflict(`with ${layout}, but only with a matrix or a block of digits`);
    if (this.longEntry) throw this.conflict(`with ${layout}, as ${quote(this.longEntry)} is more than one character`);
  }

  /** `reason` completes "cannot be used …". */
  conflict(reason: Wording): InputError {
    const text = this.isNumbers ? "numbers" : Array.from(this.costs, (pair) => pair.join(":")).join();
    return conflict("terrain", text, reason);
  }
}
