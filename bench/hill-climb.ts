/** A search space: `space[dimension][choiceName]` is a choice. */
export type Space<Choice> = Record<string, Record<string, Choice>>;

/** The name of the choice in each dimension. */
export type Combination = Record<string, string>;

interface Summit {
  point: Combination;
  height: number;
}

/** Looks for the highest point by coordinate ascent: it tries all the choices in one dimension after another, and keeps the best. */
export async function climb(space: Space<unknown>, heightAt: (point: Combination) => Promise<number>): Promise<Summit> {
  const start = Object.fromEntries(Object.entries(space).map(([name, choices]) => [name, Object.keys(choices)[0]]));
  let best: Summit = { point: start, height: await heightAt(start) };
  for (const [dimension, choices] of Object.entries(space)) {
    for (const choice of Object.keys(choices).slice(1)) {
      const point = { ...best.point, [dimension]: choice };
      const height = await heightAt(point);
      if (height > best.height) best = { point, height };
    }
  }
  return best;
}
