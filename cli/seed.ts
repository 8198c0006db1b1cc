import type { Unchecked } from "../shared/options/read.ts";
import { remark } from "./files.ts";

/** Tells the seed that was used, unless it is just the one that was given. */
export function reportSeed(options: Unchecked, used: unknown): void {
  if (used !== undefined && used !== String(options.seed).normalize()) remark(`seed: ${used}`);
}
