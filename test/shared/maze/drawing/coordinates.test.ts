import { describe, expect, it } from "vitest";
import { generateMaze, toGeometry, toGrid, toSvg, toText } from "../../../../shared/index.ts";
import { anyMaze, forAll } from "../../../support/arbitraries.ts";
import { blockMaze, isLinked, SHAPES } from "../../../support/mazes.ts";
import { expectRefusal } from "../../../support/refusal.ts";

const turn = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
const piecesOf = (line) => line.slice(1).map((point, i) => [line[i], point]);
const areaOf = (corners) => piecesOf([...corners, corners[0]]).reduce((sum, [a, b]) => sum + turn([0, 0], a, b) / 2, 0);
const crosses = ([a, b], [c, d]) => turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) < 0;

describe("toGeometry", () => {
  it("gives a corridor's pixels, with its gaps open", () => {
    const { cells, walls, ...size } = toGeometry(blockMaze("SG"), { cellSize: 10 });
    expect(size).toEqual({ width: 30, height: 20 });
    expect(cells[1]).toEqual({
      cell: [1, 0],
      center: [20, 10],
      corners: [
        [15, 5],
        [25, 5],
        [25, 15],
        [15, 15],
      ],
    });
    expect(walls.map((wall) => wall.join(" ")).sort()).toEqual(["15,5 25,5", "25,5 25,15", "5,15 15,15", "5,5 5,15"]);
  });

  it.each(SHAPES)(
    "%s: has the SVG's size, and a wall between two neighbours just where they are not linked",
    (shape) => {
      const maze = generateMaze({ shape, size: 5, seed: 3 });
      const { width, height, cells, walls } = toGeometry(maze, { cellSize: 33 });
      expect(toSvg(maze, { cellSize: 33 })).toContain(`viewBox="0 0 ${width} ${height}"`);
      expect(cells.map(({ cell }) => cell)).toEqual([...maze.allCells()]);
      const pieces = walls.flatMap(piecesOf);
      let neighbours = 0;
      for (const one of cells) {
        for (const other of cells) {
          const shared = one.corners.filter((corner) => other.corners.map(String).includes(String(corner)));
          const areLinked = isLinked(maze, one.cell, other.cell);
          if (one === other || (shared.length < 2 && !areLinked)) continue;
          expect(pieces.some((piece) => crosses([one.center, other.center], piece))).toBe(!areLinked);
          neighbours++;
        }
      }
      expect(neighbours).toBeGreaterThan(2 * cells.length);
    },
  );

  it.each([
    ["square", 4],
    ["hex", 6],
    ["triangle", 3],
  ])("gives a %s %i corners, clockwise", (shape, count) => {
    for (const { corners } of toGeometry(generateMaze({ shape, size: 3, seed: 1 })).cells) {
      expect(corners).toHaveLength(count);
      expect(areaOf(corners)).toBeGreaterThan(300);
    }
  });

  it("fills a circle with its cells", () => {
    const { width, cells } = toGeometry(generateMaze({ shape: "circle", size: 6, seed: 1 }), { cellSize: 100 });
    const area = cells.reduce((sum, { corners }) => sum + areaOf(corners), 0);
    expect(area / (Math.PI * (width / 2 - 50) ** 2)).toBeCloseTo(1, 2);
  });

  it("refuses a maze whose points would not fit in memory", () => {
    const maze = generateMaze({ algo: "binary-tree", size: 1025, seed: 1 });
    expectRefusal(() => toGeometry(maze), "1,048,576", "geometry");
  });
});

describe("toGrid", () => {
  it("is the blocks text as numbers", () =>
    forAll(anyMaze, (maze) => {
      const lines = toText(maze, { style: "blocks" }).split("\n").slice(0, -1);
      expect(toGrid(maze)).toEqual(lines.map((line) => [...line].map((block) => +(block === "#"))));
    }));

  it("refuses other shapes", () => {
    expectRefusal(() => toGrid(generateMaze({ shape: "hex" })), "square", "hex");
  });
});
