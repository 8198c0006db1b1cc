import { badValue } from "./errors.ts";
import { textUpTo, yesOrNo } from "./options/kinds.ts";
import type { Checked, OptionSet } from "./options/read.ts";
import { quote } from "./words.ts";

const LONGEST_SEED = 200;

export const seedOptions = {
  seed: {
    ...textUpTo<string | number>(LONGEST_SEED),
  },
  daily: { ...yesOrNo, default: false },
} satisfies OptionSet;

/** The seed that these options stand for at this moment. */
export function settleSeed({ seed, daily }: Checked<typeof seedOptions>): string {
  if (daily) return extendSeed(seed ?? "", new Date().toISOString().slice(0, 10));
  return seed ?? freshSeed();
}

/** A seed made from another. It must be a valid seed itself, or its result could not be made again. */
export function extendSeed(seed: string, suffix: string): string {
  const room = LONGEST_SEED - suffix.length;
  if ([...seed].length > room) {
    throw badValue("seed", seed, `${quote(seed)} leaves no room for ${quote(suffix)}: use up to ${room} characters.`);
  }
  return seed + suffix;
}

/** Ten letters and digits, without those that are mistaken for each other in print. */
export function freshSeed(): string {
  const letters = "abcdefghjkmnpqrstuvwxyz23456789";
  return Array.from({ length: 10 }, () => letters[Math.floor(Math.random() * letters.length)]).join("");
}
