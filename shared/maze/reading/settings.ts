import { type Checked, refuseGiven } from "../../options/read.ts";
import { quote } from "../../words.ts";
import type { Ceiling } from "../model/ceiling.ts";
import type { parseOptions } from "./options.ts";
import { Terrain } from "./terrain.ts";

export interface ReadSettings {
  ceiling: Ceiling;
  /** The characters or matrix entries that are walls, if the user named them. */
  walls: Set<string> | undefined;
  terrain: Terrain | undefined;
  /** What either of the two names, and so is part of the drawing. */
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

/** For a file on which neither `walls` nor `terrain` would have an effect. */
export function refuseNamed({ walls, terrain }: ReadSettings, file: string, remark = ""): void {
  refuseGiven({ walls: walls && [...walls] }, `with ${file}${remark}`);
  if (terrain) throw terrain.conflict(`with ${file}, in which no character stands for a kind of floor`);
}

export const NAME_THE_WALLS =
  "Name the walls with the option walls, and all else is floor; give the ends with start and goal. Floor that costs more is named with terrain.";
