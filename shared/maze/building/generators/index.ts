import { conflict } from "../../../errors.ts";
import type { Exclusion } from "../../../options/read.ts";
import { list } from "../../../words.ts";
import type { Ends } from "../../model/ends.ts";
import type { Grid } from "../../model/grid.ts";
import { aldousBroder } from "./aldous-broder.ts";
import { backtracker } from "./backtracker.ts";
import { binaryTree, hasOneTopRight } from "./binary-tree.ts";
import { blobby } from "./blobby.ts";
import type { Builder } from "./builder.ts";
import { eller } from "./eller.ts";
import { growingTree, type PickName } from "./growing-tree.ts";
import { huntAndKill } from "./hunt-and-kill.ts";
import { kruskal } from "./kruskal.ts";
import { prim } from "./prim.ts";
import { recursiveDivision } from "./recursive-division.ts";
import { hasOneBottom } from "./rows.ts";
import { sidewinder } from "./sidewinder.ts";
import type { Steering } from "./steering.ts";
import { hasEvenBlocks, unicursal } from "./unicursal.ts";
import type { Weaver } from "./weave.ts";
import { wilson } from "./wilson.ts";

/** What a generator may be asked for, besides a grid. */
export interface GeneratorSettings {
  pick: PickName;
  steering?: Steering;
  weaver?: Weaver;
}

export interface Generator {
  /** Opens walls until the maze is perfect. */
  build(builder: Builder, settings: GeneratorSettings): void;
  /** Whether it can make a perfect maze on this connected grid. Without this, it always can. */
  fits?(grid: Grid): boolean;
  /** What to tell the user if it does not fit. Without this, the reason is that it works row by row. */
  needs?: string;
  /** Which of SPECIAL_OPTIONS it takes. */
  supports?: readonly string[];
  /** Ordinary options that it does not take. */
  refuses?: readonly string[];
  /** Fixed ends, which replace those that the option `ends` would choose. */
  ends?: Ends;
}

/** Options that a generator takes only if its `supports` lists them. */
const SPECIAL_OPTIONS = ["wrap", "bias", "straightness", "weave", "pick"];

const table = {
  "binary-tree": { build: binaryTree, fits: hasOneTopRight },
  sidewinder: { build: sidewinder, fits: hasOneBottom },
  "aldous-broder": { build: aldousBroder, supports: ["wrap"] },
  wilson: { build: wilson, supports: ["wrap"] },
  "hunt-and-kill": { build: huntAndKill, supports: ["wrap", "bias", "straightness"] },
  backtracker: { build: backtracker, supports: ["wrap", "bias", "straightness", "weave"] },
  kruskal: { build: kruskal, supports: ["wrap"] },
  prim: { build: prim, supports: ["wrap"] },
  eller: { build: eller, fits: hasOneBottom },
  "recursive-division": { build: recursiveDivision },
  "growing-tree": { build: growingTree, supports: ["wrap", "pick"] },
  blobby: { build: blobby, supports: ["wrap"] },
  unicursal: {
    build: unicursal,
    fits: hasEvenBlocks,
    needs: "it needs square cells, even rows and cols, and no mask",
    refuses: ["ends", "braid", "sparse", "difficulty", "rooms"],
    ends: { start: 0, goals: [1] },
  },
} satisfies Record<string, Generator>;

export type Algorithm = keyof typeof table;

export const generators: Record<Algorithm, Generator> = table;

/** For the record of `algo`: each option that some generators do not take. Masks are left to `checkFit`. */
export function generatorExclusions(): Exclusion[] {
  const names = Object.keys(generators) as Algorithm[];
  const options = [...SPECIAL_OPTIONS, ...new Set(names.flatMap((algo) => generators[algo].refuses ?? []))];
  return options.map((option) => {
    const able = names.filter((algo) => takesOption(generators[algo], option));
    return { when: names.filter((algo) => !able.includes(algo)), options: [option], suggest: able };
  });
}

function takesOption({ supports = [], refuses = [] }: Generator, option: string): boolean {
  return SPECIAL_OPTIONS.includes(option) ? supports.includes(option) : !refuses.includes(option);
}

/** Refuses a generator that cannot make a perfect maze on this grid. */
export function checkFit(algo: Algorithm, grid: Grid): void {
  const { needs } = generators[algo];
  // The row-by-row generators always fit a full rectangle, so skip the scan of its cells.
  if (grid.topology.isRectangular && !grid.masked && !needs) return;
  const fits = (name: string): boolean => generators[name as Algorithm].fits?.(grid) ?? true;
  if (fits(algo)) return;
  const place = `${grid.masked ? "this mask" : "this grid"} of shape ${grid.topology.shape}`;
  const others = list(Object.keys(table).filter(fits), "or");
  throw conflict(
    "algo",
    algo,
    `on ${place}: ${needs ?? "it works by rows, and cannot make a perfect maze there"}. Use ${others}`,
  );
}
