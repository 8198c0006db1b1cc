import { describe, expect, test } from "vitest";
import { generateMaze, parseMaze, solveMaze, toSvg, toText } from "../../../../shared/index.ts";
import { withEnds } from "../../../../shared/maze/model/data.ts";
import { dataOf } from "../../../../shared/maze/model/data-of.ts";
import { MazeSpace } from "../../../../shared/maze/solving/space.ts";
import { breadthFirst, SHAPES } from "../../../support/mazes.ts";
import { expectRefusal } from "../../../support/refusal.ts";
import { edgesOf, radiusOf, ringLengths, withoutWalls } from "../../../support/tilings.ts";

const SIDES = {
  square: "up right down left",
  hex: "up-right right down-right down-left left up-left",
  triangle: "up right down left",
  circle: "in clockwise counterclockwise out-1 out-2 out-3 out-4 out-5",
};

const OUTLINES = [
  { size: 1 },
  { size: 2 },
  { size: 7 },
  { rows: 1, cols: 6 },
  { rows: 2, cols: 1 },
  { rows: 6, cols: 2 },
  { rows: 4, cols: 9 },
  { mask: "ring", size: 12 },
];

describe.each(SHAPES)("%s", (shape) => {
  const outlines = OUTLINES.filter(({ cols, mask }) => shape !== "circle" || !(cols || mask));
  const mazes = outlines.map((outline, seed) => generateMaze({ shape, ...outline, seed, braid: 0.6 }));

  test("has the neighbours that its geometry gives, each on the side of that name", () => {
    for (const maze of mazes) {
      expect(maze.toJSON().sides.join(" ")).toBe(SIDES[shape]);
      const open = parseMaze(withoutWalls(maze));
      const inner = edgesOf(maze).filter((edge) => edge.inner);
      expect(dataOf(open).open).toEqual(dataOf(maze).grid.exits);
      for (const { cell, behind, side } of inner) {
        expect(solveMaze(open, { start: cell, goal: behind }).moves).toEqual([side]);
      }
    }
  });

  test("reads its stored form back as the same maze", () => {
    for (const maze of mazes) {
      const read = parseMaze(JSON.stringify(maze));
      expect(read.toJSON()).toEqual(maze.toJSON());
      expect(toSvg(read, { solution: true })).toBe(toSvg(maze, { solution: true }));
    }
  });

  // Above 16 goals, h comes from a breadth-first search and not from a formula.
  describe.each([1, 3, 20])("with %i goals", (count) => {
    const questions = mazes.flatMap((maze) =>
      [0, 1, 2].map((turn) => {
        const cells = [...maze.allCells()];
        const goals = Array.from({ length: count }, (_, i) => cells[(17 * turn + 5 * i) % cells.length]);
        return { maze, cells, goals };
      }),
    );
    const movesTo = (maze, goals) => {
      const searches = goals.map((goal) => breadthFirst(maze, goal));
      return (cell) => Math.min(...searches.map((moves) => moves.get(String(cell))));
    };

    test("h is the moves if there were no walls, or on a circle no more than that", () => {
      for (const { maze, cells, goals } of questions) {
        const whole = maze.options.mask ? generateMaze({ shape, rows: maze.rows, cols: maze.cols }) : maze;
        const free = cells.map(movesTo(parseMaze(withoutWalls(whole)), goals));
        const space = new MazeSpace(withEnds(dataOf(maze), { goal: goals }));
        const estimates = cells.map((cell) => space.estimate(dataOf(maze).grid.cellAt(...cell)));
        if (shape === "circle") expect(estimates.filter((h, i) => h > free[i])).toEqual([]);
        else expect(estimates).toEqual(free);
      }
    });

    test("A* finds a shortest way from every cell of a braided maze", () => {
      for (const { maze, cells, goals } of questions) {
        expect(cells.map((start) => solveMaze(maze, { start, goal: goals }).length)).toEqual(
          cells.map(movesTo(maze, goals)),
        );
      }
    });
  });
});

test.each(SHAPES.slice(1))("text is refused for %s, with the formats that work", (shape) => {
  expectRefusal(() => toText(generateMaze({ shape })), "square", shape, "svg");
});

test("a column of triangles that do not touch is refused", () => {
  expectRefusal(() => generateMaze({ shape: "triangle", rows: 3, cols: 1 }), "cols", "triangle");
});

describe("a circle", () => {
  test("has cells of about equal size, out to the last ring that it can have", () => {
    const { grid } = dataOf(generateMaze({ shape: "circle", algo: "binary-tree", rows: 1024, seed: 1 }));
    for (let ring = 0; ring < 1024; ring++) {
      const area = (Math.PI * (radiusOf(ring) ** 2 - Math.max(0, radiusOf(ring - 1)) ** 2)) / grid.rowLength(ring);
      expect(area).toBeGreaterThan(0.75);
      expect(area).toBeLessThan(1.65);
    }
  });

  test("runs from the rim to the centre", () => {
    const maze = generateMaze({ shape: "circle", size: 7 });
    expect(ringLengths(maze)).toEqual([1, 5, 10, 20, 20, 20, 40]);
    expect(maze).toMatchObject({ rows: 7, start: [39, 6], goals: [[0, 0]] });
  });

  test.each([
    [{ cols: 5 }, ["cols", "circle", "rows"]],
    [{ mask: "heart" }, ["mask", "circle"]],
    [{ rows: 1025 }, ["rings", "1,024"]],
    [{ start: "5,1" }, ["start", "5,1", "0 to 4"]],
  ])("refuses %j", (options, words) => {
    expectRefusal(() => generateMaze({ shape: "circle", ...options }), ...words);
  });
});
