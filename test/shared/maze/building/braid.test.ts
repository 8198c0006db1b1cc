import { describe, expect, test } from "vitest";
import { generateMaze } from "../../../../shared/index.ts";
import { deadEndsOf, passagesOf, SHAPES } from "../../../support/mazes.ts";
import { expectRefusal } from "../../../support/refusal.ts";
import { edgesOf } from "../../../support/tilings.ts";

describe.each(SHAPES)("%s", (shape) => {
  const options = { shape, algo: "kruskal", size: 15, seed: 1 };
  const perfect = generateMaze(options);
  const before = deadEndsOf(perfect).map(String);

  test.each([0, 0.1, 0.5, 0.9])("braid=%d opens that share of the dead ends, to within one", (braid) => {
    const opened = before.length - deadEndsOf(generateMaze({ ...options, braid })).length;
    expect([0, 1]).toContain(opened - Math.round(braid * before.length));
  });

  test("braid=1 leaves only the cells that have a single neighbour", () => {
    const inner = edgesOf(perfect).filter((edge) => edge.inner);
    const spurs = before.filter((each) => inner.filter(({ cell }) => String(cell) === each).length === 1);
    expect(deadEndsOf(generateMaze({ ...options, braid: 1 })).map(String)).toEqual(spurs);
  });

  test("braid closes nothing, and opens only walls of dead ends", () => {
    const [was, is] = [passagesOf(perfect), passagesOf(generateMaze({ ...options, braid: 0.5 }))];
    expect([...was].filter((passage) => !is.has(passage))).toEqual([]);
    const added = [...is].filter((passage) => !was.has(passage));
    expect(added.filter((passage) => passage.split(" ").some((cell) => before.includes(cell)))).toEqual(added);
  });
});

test.each([-0.1, 50, "half"])("refuses braid=%j", (braid) => {
  expectRefusal(() => generateMaze({ braid }), "braid", "0 to 1");
});
