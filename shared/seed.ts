import { badValue } from "./errors.ts";
import { textUpTo, yesOrNo } from "./options/kinds.ts";
import type { Checked, OptionSet } from "./options/read.ts";
import { quote } from "./words.ts";

const MAX_SEED_LENGTH = 200;

export const seedOptions = {
  seed: textUpTo<string | number>(MAX_SEED_LENGTH),
  daily: { ...yesOrNo, default: false },
} satisfies OptionSet;

export type SeedOptions = Checked<typeof seedOptions>;

/** The seed to use: the given one, with today's UTC date appended if `daily` is set, or else a random one. */
export function settleSeed({ seed, daily }: SeedOptions): string {
  if (daily) return extendSeed(seed ?? "", new Date().toISOString().slice(0, 10));
  return seed ?? freshSeed();
}

/** Appends a suffix to a seed. The result must fit the length limit, so that a user can pass it back as `seed`. */
export function extendSeed(seed: string, suffix: string): string {
  const room = MAX_SEED_LENGTH - suffix.length;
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

/** Whether the seed is left to us, as a fresh or a daily one is. */
export function needsSeed({ seed, daily }: Partial<SeedOptions>): boolean {
  return seed === undefined || Boolean(daily);
}
