import { StoredList } from "./storage.ts";

interface SavedGame {
  /** From `gameId`. */
  id: string;
  /** The moves from the start to where the player is, one digit each. */
  path: string;
  /** Counts every move, including those that were taken back. */
  moves: number;
  seconds: number;
  assisted: boolean;
}

/** Hashes the numbers that define a maze or a board. Saved games are found by this hash, so it must never change. */
export function gameId(kind: string, ...lists: ArrayLike<number>[]): string {
  let [one, other] = [1, 2];
  for (const list of lists) {
    for (let i = 0; i <= list.length; i++) {
      const value = list[i] ?? -1;
      one = Math.imul(one ^ (one >>> 15) ^ value, 0x9e3779b1);
      other = Math.imul(other ^ (other >>> 13), 0x85ebca6b) + one;
    }
  }
  return [kind, one >>> 0, other >>> 0].join("-");
}

export const savedGames = new StoredList<SavedGame>(
  "games",
  ({ path, moves = -1, seconds = -1 }) =>
    typeof path === "string" &&
    Number.isInteger(moves) &&
    moves >= path.length &&
    Number.isFinite(seconds) &&
    seconds >= 0,
);

/** The seed of each unfinished game that has none in its options. `id` is from `seriesId`. */
export const savedSeeds = new StoredList<{ id: string; seed: string }>("seeds", ({ seed }) =>
  /^\w{1,99}$/.test(seed ?? ""),
);

/** The last day on which a daily game was won, counted from 1970, and how many days in a row were won up to then. */
const streaks = new StoredList<{ id: string; day: number; days: number }>(
  "streaks",
  ({ day, days }) => Number.isInteger(day) && Number.isInteger(days),
);

/** Identifies the games that one element's options make, whatever their seeds. */
export function seriesId(kind: string, ...facts: unknown[]): string {
  return gameId(kind, new TextEncoder().encode(JSON.stringify(facts)));
}

/** Records the win of one day's game, if that is news, and gives the streak. */
export function recordDailyWin(id: string, day: number): number {
  const last = streaks.get(id);
  if (last && last.day >= day) return last.days;
  const days = last?.day === day - 1 ? last.days + 1 : 1;
  streaks.set(id, { id, day, days });
  return days;
}
