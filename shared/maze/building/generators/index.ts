import { conflict } from "../../../errors.ts";
import type { Unchecked } from "../../../options/read.ts";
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
  /** Whether it can do that on a grid of one region. Without this, it always can. */
  fits?(grid: Grid): boolean;
  /** Why it may not fit, if that is not because it works by rows. */
  needs?: string;
  /** Those of RARE_OPTIONS that it honours. */
  honours?: readonly string[];
  /** Options that all others honour. */
  refuses?: readonly string[];
  /** Its own, in place of those of the option `ends`. */
  ends?: Ends;
  /** It walks at random, so its time depends on the outline and not only on the size. */
  wanders?: true;
}

const RARE_OPTIONS = ["wrap", "bias", "straightness", "weave"];

const table = {
  "binary-tree": { build: binaryTree, fits: hasOneTopRight },
  sidewinder: { build: sidewinder, fits: hasOneBottom },
  "aldous-broder": { build: aldousBroder, honours: ["wrap"], wanders: true },
  wilson: { build: wilson, honours: ["wrap"], wanders: true },
  "hunt-and-kill": { build: huntAndKill, honours: ["wrap", "bias", "straightness"] },
  backtracker: { build: backtracker, honours: RARE_OPTIONS },
  kruskal: { build: kruskal, honours: ["wrap"] },
  prim: { build: prim, honours: ["wrap"] },
  eller: { build: eller, fits: hasOneBottom },
  "recursive-division": { build: recursiveDivision },
  "growing-tree": { build: growingTree, honours: ["wrap"] },
  blobby: { build: blobby, honours: ["wrap"] },
  unicursal: {
    build: unicursal,
    fits: hasEvenBlocks,
    needs: "it needs square cells, even rows and cols, and no mask",
    refuses: ["ends", "braid", "sparse", "difficulty", "rooms", "mask", "maskText"],
    ends: { start: 0, goals: [1] },
  },
} satisfies Record<string, Generator>;

export type Algorithm = keyof typeof table;

export const generators: Record<Algorithm, Generator> = table;

export function honours(algo: string, option: string): boolean {
  const { honours, refuses } = generators[algo as Algorithm];
  return RARE_OPTIONS.includes(option) ? Boolean(honours?.includes(option)) : !refuses?.includes(option);
}

/** `changed` are the options that differ from their defaults. */
export function checkHonours(algo: Algorithm, changed: Unchecked): void {
  const option = Object.keys(changed).find((name) => !honours(algo, name));
  if (!option) return;
  const others = Object.keys(table).filter((name) => honours(name, option));
  throw conflict(option, changed[option], `with algo ${algo}. Use ${list(others, "or")}`);
}

export function checkFit(algo: Algorithm, grid: Grid): void {
  const { needs } = generators[algo];
  // Those that work by rows were made for plain squares, which need not pay for a look.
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
