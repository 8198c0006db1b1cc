/** By the name of a dimension, its choices by theirs. */
export type Space<Choice> = Record<string, Record<string, Choice>>;

/** The name of the choice in each dimension. */
export type Point = Record<string, string>;

/** A step must gain this share, or noise would keep the climb going. */
const LEAST_GAIN = 0.03;

/**
 * Looks for the highest point by coordinate ascent. From the first choice in each dimension, it tries all the choices in one
 * dimension after another and keeps the best, until a whole round gains nothing.
 */
export async function climb(space: Space<unknown>, heightAt: (point: Point) => Promise<number>): Promise<Point> {
  const heights = new Map<string, number>();
  const measure = async (point: Point): Promise<number> => {
    const key = JSON.stringify(point);
    if (!heights.has(key)) heights.set(key, await heightAt(point));
    return heights.get(key) as number;
  };

  let best: Point = Object.fromEntries(Object.entries(space).map(([name, choices]) => [name, Object.keys(choices)[0]]));
  for (let before: Point | undefined; before !== best; ) {
    before = best;
    for (const [dimension, choices] of Object.entries(space)) {
      for (const choice of Object.keys(choices)) {
        const point: Point = { ...best, [dimension]: choice };
        if ((await measure(point)) > (await measure(best)) * (1 + LEAST_GAIN)) best = point;
      }
    }
  }
  return best;
}
