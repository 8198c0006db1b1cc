import { conflict } from "../../errors.ts";
import { list } from "../../words.ts";
import type { Grid } from "../grid.ts";
import { aldousBroder } from "./aldous-broder.ts";
import { backtracker } from "./backtracker.ts";
import { binaryTree, hasOneTopRight } from "./binary-tree.ts";
import type { Builder } from "./builder.ts";
import { eller } from "./eller.ts";
import { growingTree, type PickName } from "./growing-tree.ts";
import { huntAndKill } from "./hunt-and-kill.ts";
import { kruskal } from "./kruskal.ts";
import { prim } from "./prim.ts";
import { recursiveDivision } from "./recursive-division.ts";
import { hasOneBottom } from "./rows.ts";
import { sidewinder } from "./sidewinder.ts";
import { wilson } from "./wilson.ts";

export interface Generator {
  /** Opens walls until the maze is perfect. */
  build(builder: Builder, options: { pick: PickName }): void;
  /** Whether it can do that on a grid of one region. Without this, it always can. */
  fits?(grid: Grid): boolean;
  /** It walks at random, so its time depends on the outline and not only on the size. */
  wanders?: true;
}

const table = {
  "binary-tree": { build: binaryTree, fits: hasOneTopRight },
  sidewinder: { build: sidewinder, fits: hasOneBottom },
  "aldous-broder": { build: aldousBroder, wanders: true },
  wilson: { build: wilson, wanders: true },
  "hunt-and-kill": { build: huntAndKill },
  backtracker: { build: backtracker },
  kruskal: { build: kruskal },
  prim: { build: prim },
  eller: { build: eller, fits: hasOneBottom },
  "recursive-division": { build: recursiveDivision },
  "growing-tree": { build: growingTree },
} satisfies Record<string, Generator>;

export type Algorithm = keyof typeof table;

export const generators: Record<Algorithm, Generator> = table;

export function checkFit(algo: Algorithm, grid: Grid): void {
  // All were made for plain squares, which need not pay for a look.
  if (grid.topology.isRectangular && !grid.masked) return;
  const fits = (name: string): boolean => generators[name as Algorithm].fits?.(grid) ?? true;
  if (fits(algo)) return;
  const place = `${grid.masked ? "this mask" : "this grid"} of shape ${grid.topology.shape}`;
  const others = list(Object.keys(table).filter(fits), "or");
  throw conflict("algo", algo, `on ${place}: it works by rows, and cannot make a perfect maze there. Use ${others}`);
}
