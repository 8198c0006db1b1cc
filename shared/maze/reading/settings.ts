import { conflict, type InputError, type Wording } from "../../errors.ts";
import { decimal } from "../../options/kinds.ts";
import { type Checked, refuseGiven } from "../../options/read.ts";
import { quote } from "../../words.ts";
import type { Ceiling } from "../model/ceiling.ts";
import { isCost } from "../model/costs.ts";
import type { parseOptions, TerrainOption } from "./options.ts";

export interface ReadSettings {
  ceiling: Ceiling;
  /** The characters or matrix entries that are walls, if the user named them. */
  walls: Set<string> | undefined;
  terrain: Terrain | undefined;
  /** Every character or entry listed in `walls` or `terrain`. Undefined if neither option is given. */
  named: Set<string> | undefined;
}

export function settingsFor({ walls, terrain: costs }: Checked<typeof parseOptions>, ceiling: Ceiling): ReadSettings {
  const terrain = costs && new Terrain(costs);
  if (terrain && !terrain.isNumbers) {
    const both = walls?.find((wall) => terrain.costOf(wall));
    if (both) throw terrain.conflict((spell) => `with ${spell("walls")} that name ${quote(both)} too`);
  }
  const named = (walls || terrain) && new Set([...(walls ?? []), ...(terrain?.symbols ?? [])]);
  return { ceiling, walls: walls && new Set(walls), terrain, named };
}

/** Throws if `walls` or `terrain` is given. For formats in which they would have no effect. */
export function refuseWallsAndTerrain({ walls, terrain }: ReadSettings, file: string, remark = ""): void {
  refuseGiven({ walls: walls && [...walls] }, `with ${file}${remark}`);
  if (terrain) throw terrain.conflict(`with ${file}, in which no character stands for a kind of floor`);
}

export const NAME_THE_WALLS =
  "Name the walls with the option walls, and all else is floor; give the ends with start and goal. Floor that costs more is named with terrain.";

/** Replaces terrain in `hideIn`. It means nothing in any layout. */
const PLACEHOLDER = "?";

/** Looks up the costs that the `terrain` option gives. */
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

  /** Undefined if the entry is not terrain. */
  costOf(entry: string): number | undefined {
    if (!this.isNumbers) return this.costs.get(entry);
    const cost = decimal(entry);
    return isCost(cost) ? cost : undefined;
  }

  /** Replaces the terrain characters in a row, so that they are not mistaken for walls, posts, marks or arrows. */
  hideIn(row: string): string {
    return Array.from(row, (character) => (this.costs.has(character) ? PLACEHOLDER : character)).join("");
  }

  /** Throws unless all terrain is single characters, as every layout but the matrix requires. */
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
