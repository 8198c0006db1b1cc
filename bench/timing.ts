/** Gets the number of the round, to use as a seed. A promise that it returns is waited for. */
export type Work = (round: number) => unknown;

export interface Method {
  rounds?: number;
  /** Untimed rounds that come first, so that the compiler has done its work. */
  warmUps?: number;
  /** The median shrugs off a busy machine. Work whose amount is itself random needs the mean of many rounds. */
  average?: (times: readonly number[]) => number;
}

/**
 * The milliseconds that each of some works takes, under the same names. They take turns, and the order is reversed
 * every round, so that neither the machine's load nor another's garbage falls on one of them alone.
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
