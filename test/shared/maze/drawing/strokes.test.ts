import { expect, test } from "vitest";
import { generateMaze, toSvg } from "../../../../shared/index.ts";
import { SHAPES } from "../../../support/mazes.ts";
import { stepsOf } from "../../../support/svg-path.ts";

const wallSteps = (maze) => stepsOf(toSvg(maze).match(/class="walls".* d="(.*)"/)[1]);
const nameOf = ({ to }) => String(to.map((pixels) => Math.round(100 * pixels)));

/** Each stroke as its first and last point. */
function strokesOf(maze) {
  const strokes = [];
  for (const step of wallSteps(maze)) {
    if (step.isMove) strokes.push([nameOf(step)]);
    else strokes.at(-1)[1] = nameOf(step);
  }
  return strokes;
}

const GRIDS = SHAPES.flatMap((shape) => [
  { shape, size: 12 },
  { shape, size: 12, algo: "prim", braid: 1 },
  { shape, size: 12, start: "1,1", goal: "2,2" },
  { shape, size: 1 },
  ...(shape === "circle" ? [] : [{ shape, mask: "ring" }]),
]);

// Where just one stroke ends, an odd number of walls meet, so that any drawing has to end a stroke there.
test.each(GRIDS)("the strokes of %j end only where they must, but for loops around the maze or a hole", (grid) => {
  for (let seed = 0; seed < 5; seed++) {
    const strokes = strokesOf(generateMaze({ ...grid, seed }));
    const ends = strokes.filter(([first, last]) => first !== last).flat();
    expect(new Set(ends).size).toBe(ends.length);
    expect(strokes.length - ends.length / 2).toBeLessThanOrEqual(2);
  }
});

test.each(["backtracker", "prim", "wilson"])("a 30×30 hex maze by %s lifts the pen at most 700 times", (algo) => {
  expect(strokesOf(generateMaze({ shape: "hex", size: 30, algo, seed: 1 })).length).toBeLessThanOrEqual(700);
});
