import { aldousBroder } from "./aldous-broder.ts";
import { backtracker } from "./backtracker.ts";
import { binaryTree } from "./binary-tree.ts";
import type { Builder } from "./builder.ts";
import { huntAndKill } from "./hunt-and-kill.ts";
import { sidewinder } from "./sidewinder.ts";
import { wilson } from "./wilson.ts";

export interface Generator {
  /** Opens walls until the maze is perfect. */
  build(builder: Builder): void;
}

export const generators = {
  "binary-tree": { build: binaryTree },
  sidewinder: { build: sidewinder },
  "aldous-broder": { build: aldousBroder },
  wilson: { build: wilson },
  "hunt-and-kill": { build: huntAndKill },
  backtracker: { build: backtracker },
} satisfies Record<string, Generator>;

export type Algorithm = keyof typeof generators;
