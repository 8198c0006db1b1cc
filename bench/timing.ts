/** Gets the number of the round, to use as a seed. A promise that it returns is waited for. */
export type Work = (round: number) => unknown;

export interface Method {
  rounds?: number;
  /** Untimed rounds that come first, so that the compiler has done its work. */
  warmUps?: number;
  /** The median resists noise from a busy machine. Use the mean of many rounds where the amount of work is random. */
  average?: (times: readonly number[]) => number;
}

/**
 * Times each of the named functions, in milliseconds. They take turns, in reverse order every other round, so that
 * machine load and garbage collection affect all alike.
 */
export async function sideBySide<Name extends string>(
  works: Record<Name, Work>,
  { rounds = 41, warmUps = 10, average = median }: Method = {},
): Promise<Record<Name, number>> {
  const runners = Object.entries<Work>(works).map(([name, work]) => ({ name, work, times: [] as number[] }));
  gc?.();
  for (let round = 0; round < warmUps + rounds; round++) {
    for (const { work, times } of runners.reverse()) {
      const start = performance.now();
      await work(round);
      if (round >= warmUps) times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(runners.map(({ name, times }) => [name, average(times)])) as Record<Name, number>;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(mean(values.map(Math.log)));
}
