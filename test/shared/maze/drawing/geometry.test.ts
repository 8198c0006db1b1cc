import { describe, expect, test } from "vitest";
import { generateMaze, parseMaze, solveMaze, toSvg } from "../../../../shared/index.ts";
import { breadthFirst, isLinked, SHAPES } from "../../../support/mazes.ts";
import { expectRefusal } from "../../../support/refusal.ts";
import { stepsOf } from "../../../support/svg-path.ts";
import { between, edgesOf, radiusOf } from "../../../support/tilings.ts";

const draw = (maze, drawing) => toSvg(maze, { cellSize: 100, ...drawing });
const inCells = (pixels) => (pixels - 50) / 100;
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Points along an arc of less than half a turn, whose centre follows from its ends as it does in any SVG viewer. */
function alongArc(from, to, radius, clockwise) {
  const chord = between(from, to);
  const reach = ((clockwise ? 1 : -1) * Math.sqrt(radius ** 2 - chord ** 2 / 4)) / chord;
  const x = (from[0] + to[0]) / 2 - reach * (to[1] - from[1]);
  const y = (from[1] + to[1]) / 2 + reach * (to[0] - from[0]);
  const first = Math.atan2(from[1] - y, from[0] - x);
  const angle = (clockwise ? 2 : -2) * Math.asin(chord / 2 / radius);
  const angles = Array.from({ length: 40 }, (_, i) => first + (angle * (i + 1)) / 40);
  return angles.map((each) => [x + radius * Math.cos(each), y + radius * Math.sin(each)]);
}

/** The paths of a class, each with its fill and as straight pieces. */
function layersOf(svg, name) {
  return [...svg.matchAll(new RegExp(`class="${name}" fill="(.*?)".* d="(.*)"`, "g"))].map(([, fill, data]) => {
    const pieces = [];
    let at = [];
    for (const { isMove, to, arc } of stepsOf(data)) {
      const end = to.map(inCells);
      for (const point of arc ? alongArc(at, end, arc.radius / 100, arc.sweep) : [end]) {
        if (!isMove) pieces.push([at, point]);
        at = point;
      }
    }
    return { fill, pieces };
  });
}

const passes = (pieces, point) =>
  pieces.some(([from, to]) => {
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const share = Math.max(
      0,
      Math.min(1, ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy)),
    );
    return between(point, [from[0] + share * dx, from[1] + share * dy]) < 0.01;
  });

/** How often the outlines go round a point, which is what SVG fills by. */
const winding = (pieces, [x, y]) =>
  sum(
    pieces.map(([[fromX, fromY], [toX, toY]]) =>
      fromY > y !== toY > y && x < fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY) ? Math.sign(toY - fromY) : 0,
    ),
  );

describe.each(SHAPES)("%s", (shape) => {
  const cases = [{ size: 2 }, { size: 7 }, { size: 8, braid: 1 }, { size: 7, start: "2,2", goal: "3,3" }];
  const all = [...cases, { size: 7, start: "3,6", goal: "0,6;5,6" }, { mask: "heart", size: 14 }];

  test.each(all.filter(({ mask }) => shape !== "circle" || !mask))(
    "the walls of %j are its closed sides, each once, but for one gap at each end on the outline",
    (options) => {
      const maze = generateMaze({ shape, seed: 1, ...options });
      const [{ pieces }] = layersOf(draw(maze), "walls");
      const edges = edgesOf(maze).map((edge) => ({ ...edge, drawn: passes(pieces, edge.middle) }));
      const wrong = edges.filter(({ inner, cell, behind, drawn }) => inner && drawn === isLinked(maze, cell, behind));
      expect(wrong).toEqual([]);

      const outline = edges.filter(({ inner }) => !inner);
      const ends = [maze.start, ...maze.goals]
        .map(String)
        .filter((end) => outline.some(({ cell }) => `${cell}` === end));
      const gaps = outline.filter(({ drawn }) => !drawn).map(({ cell }) => String(cell));
      expect(gaps.sort()).toEqual(ends.sort());

      const length = sum(edges.map(({ drawn, inner, length }) => (drawn ? length / (inner ? 2 : 1) : 0)));
      expect(sum(pieces.map((piece) => between(...piece)))).toBeCloseTo(length, 1);
    },
  );

  test.each([1, 2, 3])("the solution goes through the middle of each open side on the way (seed %i)", (seed) => {
    const maze = generateMaze({ shape, seed, size: 7, ends: "farthest" });
    const steps = solveMaze(maze).path.map((cell, i, path) => `${cell} ${path[i + 1]}`);
    const [{ pieces }] = layersOf(draw(maze, { solution: true }), "solution");
    for (const { cell, behind, middle } of edgesOf(maze)) {
      expect(passes(pieces, middle)).toBe(steps.includes(`${cell} ${behind}`) || steps.includes(`${behind} ${cell}`));
    }
  });

  test.each(["prim", "backtracker"])("shade darkens the cells of %s with their distance from the start", (algo) => {
    const maze = generateMaze({ shape, algo, seed: 1, size: 9, start: "1,1" });
    const layers = layersOf(draw(maze, { shade: true }), "shade");
    const edges = Map.groupBy(edgesOf(maze), ({ cell }) => String(cell));
    const lightnessOf = (cell) => {
      const middles = edges.get(cell).map(({ middle }) => middle);
      const inside = [0, 1].map((axis) => sum(middles.map((middle) => middle[axis])) / middles.length);
      const { fill } = layers.findLast(({ pieces }) => winding(pieces, inside) !== 0);
      return sum([0.3, 0.59, 0.11].map((weight, i) => weight * Number.parseInt(fill.slice(2 * i + 1, 2 * i + 3), 16)));
    };
    const cells = [...breadthFirst(maze, maze.start)].map(([cell, moves]) => ({ moves, light: lightnessOf(cell) }));
    cells.slice(1).forEach(({ moves, light }, i) => {
      if (moves === cells[i].moves) expect(light).toBe(cells[i].light);
      else expect(light).toBeLessThanOrEqual(cells[i].light);
    });
    expect(new Set(cells.map(({ light }) => light)).size).toBe(Math.min(48, cells.at(-1).moves + 1));
  });
});

test("a circle's solution keeps to the middles of the rings, and crosses them straight", () => {
  const maze = generateMaze({ shape: "circle", size: 9, seed: 1 });
  const centre = [radiusOf(8), radiusOf(8)];
  const [{ pieces }] = layersOf(draw(maze, { solution: true }), "solution");
  for (const [from, to] of pieces) {
    const [near, far] = [between(from, centre), between(to, centre)].sort((a, b) => a - b);
    if (far - near > 0.01) expect(between(from, to)).toBeCloseTo(far - near, 2);
    else expect(far).toBeCloseTo(radiusOf(Math.floor(far)) - 0.5, 2);
  }
});

test("shade leaves bare what the start cannot reach, and needs a start", () => {
  const stored = { ...generateMaze({ rows: 1, cols: 3 }).toJSON(), cells: [[2, 8, 0]] };
  const layers = layersOf(draw(parseMaze(stored), { shade: true }), "shade");
  const isShaded = (x) => layers.some(({ pieces }) => winding(pieces, [x + 0.5, 0.5]) !== 0);
  expect([0, 1, 2].map(isShaded)).toEqual([true, true, false]);
  expectRefusal(() => draw(parseMaze({ ...stored, start: null }), { shade: true }), "shade", "start");
});
