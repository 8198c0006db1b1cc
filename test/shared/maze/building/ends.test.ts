import { describe, expect, test } from "vitest";
import { generateMaze, solveMaze } from "../../../../shared/index.ts";
import { toDrawable } from "../../../../shared/maze/drawing/drawable.ts";
import { withEnds } from "../../../../shared/maze/model/data.ts";
import { dataOf } from "../../../../shared/maze/model/data-of.ts";
import { Maze } from "../../../../shared/maze/model/maze.ts";
import { breadthFirst, SHAPES } from "../../../support/mazes.ts";
import { expectRefusal } from "../../../support/refusal.ts";
import { between, edgesOf } from "../../../support/tilings.ts";

const endsOf = ({ start, goals }) => ({ start, goals });
const longestWayIn = (maze) =>
  Math.max(...[...maze.allCells()].map((cell) => Math.max(...breadthFirst(maze, cell).values())));
const OUTLINES = [...SHAPES.map((shape) => ({ shape, size: 6 })), { mask: "ring", size: 9 }, { size: 1 }];

describe.each(OUTLINES)("ends=farthest on %j", (outline) => {
  test.each([{ algo: "wilson" }, { algo: "prim" }, {}, { braid: 0.3 }, { braid: 1 }, { braid: 0.5, sparse: 0.5 }])(
    "has the longest way of all pairs of cells, with %j",
    (options) => {
      for (let seed = 0; seed < 3; seed++) {
        const maze = generateMaze({ ...outline, ...options, seed, ends: "farthest" });
        expect(breadthFirst(maze, maze.start).get(String(maze.goals[0]))).toBe(longestWayIn(maze));
      }
    },
  );
});

test.each([
  [{ size: 4, seed: 1, braid: 1 }, 10],
  [{ size: 4, seed: 3, rooms: 1 }, 8],
])("ends=farthest on %j are %i moves apart", (options, moves) => {
  expect(solveMaze(generateMaze({ ...options, ends: "farthest" })).length).toBe(moves);
});

test.each([{ seed: 6, braid: 1 }, { rooms: 4 }, { wrap: "both", braid: 1 }, { weave: 1, braid: 1 }])(
  "ends=farthest on %j has the longest way",
  (options) => {
    const maze = generateMaze({ seed: 1, ...options, ends: "farthest" });
    expect(solveMaze(maze).length).toBe(longestWayIn(maze));
  },
);

test.each(["farthest", "farthest-edge"])("%s lies half way round a large maze that is one loop", (ends) => {
  const side = 700;
  const mask = [".".repeat(side), ...Array(side - 2).fill(`.${"X".repeat(side - 2)}.`), ".".repeat(side)].join("/");
  expect(solveMaze(generateMaze({ mask, braid: 1, ends, seed: 1 })).length).toBe(2 * (side - 1));
});

test.each([
  ["André", {}],
  ["Zoë", { shape: "hex" }],
  ["Chloé", { shape: "triangle" }],
  ["François", {}],
  ["Ånge", { sparse: 1 }],
])("the way through %s runs from its first letter to its last, with %j", (maskText, options) => {
  const { start, goals, cols } = generateMaze({ maskText, ...options, seed: 1 });
  const letterWidth = cols / maskText.length;
  expect(start[0]).toBeLessThan(letterWidth);
  expect(goals[0][0]).toBeGreaterThan(cols - letterWidth);
});

test("start and goal each override their own end of the farthest pair", () => {
  const options = { seed: 1, ends: "farthest" };
  const { start, goals } = generateMaze(options);
  expect(endsOf(generateMaze({ ...options, start: "7,7" }))).toEqual({ start: [7, 7], goals });
  expect(endsOf(generateMaze({ ...options, goal: "7,7" }))).toEqual({ start, goals: [[7, 7]] });
});

const SIDEWAYS = ["left-right", "top-bottom"];
const AFTER_BRAID = ["farthest-edge", ...SIDEWAYS, "edge-center", "random"];
const HOLED = "XXXXXXXXX/X.......X/X.......X/X..XXX..X/X..XXX..X/X.......X/X.......X";
const GRIDS = [
  ...SHAPES.map((shape) => ({ shape, size: shape === "circle" ? 4 : 7 })),
  ...["square", "hex", "triangle"].map((shape) => ({ shape, mask: "ring", size: 10 })),
  { mask: HOLED },
  { rows: 1, cols: 4 },
  { rows: 4, cols: 1 },
];

const mazesOf = (options) =>
  [0, 0.3, 1].flatMap((braid) => [0, 1, 2].map((seed) => generateMaze({ ...options, braid, seed })));

function gapsOf(maze) {
  const { gaps, grid } = toDrawable(dataOf(maze));
  return gaps.map(({ cell, side }) => ({ cell: grid.placeOf(cell), side: grid.topology.sides[side] }));
}

/** The cells beside the paper around a maze, found by flooding that paper from the border. */
function outlineOf(maze) {
  const cells = new Set([...maze.allCells()].map(String));
  const { shape, rows, cols } = maze;
  const edges = edgesOf(generateMaze({ shape, rows, ...(shape !== "circle" && { cols }) }));
  const reached = new Set(edges.filter(({ inner }) => !inner).map(({ cell }) => String(cell)));
  for (const place of reached) {
    if (cells.has(place)) continue;
    for (const { cell, behind, inner } of edges) if (inner && String(cell) === place) reached.add(String(behind));
  }
  return [...cells].filter((cell) => reached.has(cell));
}

describe.each(GRIDS)("on %j", (grid) => {
  const fitting = (names) => names.filter((ends) => grid.shape !== "circle" || !SIDEWAYS.includes(ends));
  const outline = outlineOf(generateMaze(grid));

  test("farthest-edge is the first of the farthest pairs on the outer outline, with loops too", () => {
    for (const maze of ["backtracker", "prim"].flatMap((algo) => mazesOf({ ...grid, algo, ends: "farthest-edge" }))) {
      const pairs = outline.flatMap((one, i) => {
        const distances = breadthFirst(maze, one.split(",").map(Number));
        return outline.slice(i).map((other) => ({ ends: [one, other], moves: distances.get(other) }));
      });
      const [{ ends }] = pairs.sort((a, b) => b.moves - a.moves);
      expect([maze.start, ...maze.goals].map(String)).toEqual(grid.shape === "circle" ? ends.toReversed() : ends);
    }
  });

  test.each(fitting(AFTER_BRAID))("%s gives two cells, keeps the walls, and is made again by its options", (ends) => {
    for (const extra of [{}, { braid: 0.5 }]) {
      const options = { ...grid, ...extra, seed: 1 };
      const maze = generateMaze({ ...options, ends });
      expect(maze.goals).not.toContainEqual(maze.start);
      expect(maze.toJSON().cells).toEqual(generateMaze(options).toJSON().cells);
      expect(generateMaze(maze.options).toJSON()).toEqual(maze.toJSON());
    }
  });

  test.each(fitting(["farthest-edge", ...SIDEWAYS, "edge-center"]))("%s has its gaps", (ends) => {
    for (let seed = 0; seed < 10; seed++) {
      const maze = generateMaze({ ...grid, ends, seed });
      const expected = ends === "edge-center" ? [maze.start] : [maze.start, ...maze.goals];
      expect(outline).toEqual(expect.arrayContaining(expected.map(String)));
      expect(gapsOf(maze).map(({ cell }) => cell)).toEqual(expect.arrayContaining(expected));
    }
  });

  test("goalDistance is the moves of the shortest way, from a start that is chosen or given", () => {
    const start = [...generateMaze(grid).allCells()].at(-1);
    for (const maze of [{ ends: "random" }, { start }].flatMap((ends) => mazesOf({ ...grid, ...ends }))) {
      const distances = breadthFirst(maze, maze.start);
      const longest = Math.max(...distances.values());
      for (const goalDistance of [1, Math.ceil(longest / 2), longest]) {
        const moved = generateMaze({ ...maze.options, goalDistance });
        expect([moved.start, distances.get(String(moved.goals))]).toEqual([maze.start, goalDistance]);
        expect(moved.toJSON().cells).toEqual(maze.toJSON().cells);
        expect(generateMaze(moved.options).toJSON()).toEqual(moved.toJSON());
      }
      const tooFar = () => generateMaze({ ...maze.options, goalDistance: longest + 1 });
      expectRefusal(tooFar, "goalDistance", `at most ${longest},`);
    }
  });
});

describe.each(GRIDS.filter(({ shape }) => shape !== "circle"))("on %j", (grid) => {
  test.each(SIDEWAYS.map((ends, axis) => [ends, axis]))("%s spans the cells", (ends, axis) => {
    for (const maze of mazesOf({ ...grid, ends })) {
      const lines = [...maze.allCells()].map((cell) => cell[axis]);
      expect([maze.start[axis], maze.goals[0][axis]]).toEqual([Math.min(...lines), Math.max(...lines)]);
    }
  });
});

test.each(["square", "hex", "triangle"])(
  "left-right has its gaps left and right in %s cells, but at the corners",
  (shape) => {
    for (let seed = 0; seed < 40; seed++) {
      const maze = generateMaze({ shape, size: 4, ends: "left-right", seed });
      const atCorners = maze.start[1] === 0 && maze.goals[0][1] === 3;
      const expected = atCorners
        ? gapsOf(generateMaze({ shape, size: 4, seed })).map(({ side }) => side)
        : ["left", "right"];
      expect(gapsOf(maze).map(({ side }) => side)).toEqual(expected);
    }
  },
);

test.each([
  [{ rows: 5, cols: 9 }, [4, 2]],
  [{ size: 4 }, [1, 1]],
  [{ shape: "triangle", rows: 5, cols: 9 }, [4, 2]],
  [{ shape: "circle", size: 5 }, [0, 0]],
  [{ mask: HOLED }, [4, 2]],
])("edge-center on %j ends at %j", (grid, goal) => {
  expect(generateMaze({ ...grid, ends: "edge-center" }).goals).toEqual([goal]);
});

test.each([5, 6, 7, 8])("edge-center on %i rows of hexagons ends nearest the middle of the picture", (size) => {
  const maze = generateMaze({ shape: "hex", size, ends: "edge-center" });
  const mean = (edges) => [0, 1].map((axis) => edges.reduce((sum, { middle }) => sum + middle[axis], 0) / edges.length);
  const cells = Map.groupBy(edgesOf(maze), ({ cell }) => String(cell));
  const middle = [(size + 0.5) / 2, mean(edgesOf(maze))[1]];
  const offCentre = (edges) => between(mean(edges), middle);
  expect(offCentre(cells.get(String(maze.goals)))).toBeCloseTo(Math.min(...[...cells.values()].map(offCentre)));
});

test("random reaches every pair of different cells", () => {
  const pairs = Array.from({ length: 200 }, (_, seed) => endsOf(generateMaze({ size: 2, ends: "random", seed })));
  expect(new Set(pairs.map((pair) => JSON.stringify(pair))).size).toBe(4 * 3);
});

test.each(AFTER_BRAID)("with %s, a maze of one cell starts on its goal", (ends) => {
  expect(endsOf(generateMaze({ size: 1, ends }))).toEqual({ start: [0, 0], goals: [[0, 0]] });
});

describe("other ends for a maze with goalDistance", () => {
  const maze = generateMaze({ seed: 1, size: 8, goalDistance: 9 });
  const replaced = (ends) => new Maze(withEnds(dataOf(maze), ends));

  test.each([{ start: [5, 5] }, { goal: [[5, 5]] }, { start: [5, 5], goalDistance: 9 }])(
    "%j leave options that make it again",
    (ends) => expect(generateMaze(replaced(ends).options).toJSON()).toEqual(replaced(ends).toJSON()),
  );

  test("a start alone leaves the goal where it is", () => {
    expect(solveMaze(maze, { start: [5, 5] }).path.at(-1)).toEqual(maze.goals[0]);
  });

  test("a start with the distance, as an element gives them, moves the goal", () => {
    expect(solveMaze(replaced({ start: [5, 5], goalDistance: 9 })).length).toBe(9);
  });
});

test.each([
  [{ shape: "circle", ends: "left-right" }, ["ends", "left-right", "circle"]],
  [{ shape: "circle", ends: "top-bottom" }, ["ends", "top-bottom", "circle"]],
  [{ goalDistance: 3, goal: "1,1" }, ["goalDistance", "with goal"]],
  [{ goalDistance: 0 }, ["goalDistance", "not 0"]],
])("refuses %j", (options, words) => {
  expectRefusal(() => generateMaze(options), ...words);
});
