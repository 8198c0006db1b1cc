import { expect, test } from "vitest";
import { Random } from "../../shared/random.ts";

test("headsInARow draws exactly as tossing one coin at a time does", () => {
  const [atOnce, oneByOne] = [new Random("coins"), new Random("coins")];
  for (let round = 0; round < 5000; round++) {
    const most = round % 13;
    let heads = 0;
    while (heads < most && oneByOne.coin()) heads++;
    expect(atOnce.headsInARow(most)).toBe(heads);
    if (round % 7 === 0) expect(atOnce.next()).toBe(oneByOne.next());
  }
});
