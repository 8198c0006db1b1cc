import { describe, expect, test } from "vitest";
import { generateMaze, parseMaze, solveMaze, toSvg } from "../../../../shared/index.ts";
import { anyMaze, forAll } from "../../../support/arbitraries.ts";
import { isLinked, outsideOf, STEPS } from "../../../support/mazes.ts";
import { expectRefusal } from "../../../support/refusal.ts";
import { stepsOf } from "../../../support/svg-path.ts";

const maze = generateMaze({ rows: 4, cols: 6, seed: 1 });

function attributesOf(svg, name) {
  const [tag] = svg.match(new RegExp(`<(?:${name}|\\w+ class="${name}") [^>]*>`));
  return Object.fromEntries([...tag.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, key, value]) => [key, value]));
}

/** At the default size a cell is 20 pixels, inside a margin of 10. */
const inCells = (pixels) => (Number(pixels) - 10) / 20;

/** A path's straight strokes, each as the middles of its pieces of one cell's length. */
function strokesOf(svg, name) {
  const strokes = [];
  let [x, y] = [0, 0];
  for (const { isMove, to } of stepsOf(attributesOf(svg, name).d)) {
    const [toX, toY] = to.map(inCells);
    expect(isMove || toX === x || toY === y).toBe(true);
    const [dx, dy, length] = [Math.sign(toX - x), Math.sign(toY - y), Math.abs(toX - x + toY - y)];
    if (!isMove) strokes.push(Array.from({ length }, (_, i) => [x + dx * (i + 0.5), y + dy * (i + 0.5)]));
    [x, y] = [toX, toY];
  }
  return strokes;
}

/** The middle of each wall that the maze has, with the cell that it bounds. */
function standingWalls(maze) {
  return new Map(
    [...maze.allCells()].flatMap(([x, y]) =>
      Object.values(STEPS)
        .filter(([dx, dy]) => !isLinked(maze, [x, y], [x + dx, y + dy]))
        .map(([dx, dy]) => [String([x + 0.5 + dx / 2, y + 0.5 + dy / 2]), [x, y]]),
    ),
  );
}

function gapsOf(maze) {
  const drawn = strokesOf(toSvg(maze), "walls").flat().map(String);
  return [...standingWalls(maze)].filter(([wall]) => !drawn.includes(wall));
}

describe("walls", () => {
  test("are the maze's own, each drawn once, but for gaps in the outline at its ends", async () => {
    await forAll(anyMaze, (maze) => {
      const drawn = strokesOf(toSvg(maze), "walls").flat().map(String);
      const standing = standingWalls(maze);
      expect(drawn.filter((wall) => !standing.has(wall))).toEqual([]);
      expect(new Set(drawn).size).toBe(drawn.length);
      for (const [wall, cell] of gapsOf(maze)) {
        const behind = wall.split(",").map((middle, axis) => 2 * middle - cell[axis] - 1);
        expect(outsideOf(maze)).toContain(String(behind));
        expect([maze.start, ...maze.goals]).toContainEqual(cell);
      }
    });
  });

  test("that line up are one stroke, in a maze with no missing cells", async () => {
    const whole = anyMaze.filter((maze) => [...maze.allCells()].length === maze.rows * maze.cols);
    await forAll(whole, (maze) => {
      const strokes = strokesOf(toSvg(maze), "walls");
      const drawn = new Set(strokes.flat().map(String));
      const firsts = strokes
        .flat()
        .filter(([x, y]) => !drawn.has(String(Number.isInteger(x) ? [x, y - 1] : [x - 1, y])));
      expect(strokes).toHaveLength(firsts.length);
    });
  });

  test.each([
    [{}, ["0.5,0", "5.5,4"]],
    [{ start: "0,2", goal: "5,1" }, ["0,2.5", "6,1.5"]],
    [{ start: "1,1", goal: "2,2;3,0" }, ["3.5,0"]],
  ])("with the ends %j have gaps at %j", (ends, gaps) => {
    const walls = gapsOf(generateMaze({ ...maze.options, ...ends })).map(([wall]) => wall);
    expect(walls.toSorted()).toEqual(gaps);
  });
});

test("the solution runs through the middles of the answer's cells, and only when asked for", () => {
  const { path } = solveMaze(maze);
  const crossings = path.slice(1).map(([x, y], i) => [(x + path[i][0] + 1) / 2, (y + path[i][1] + 1) / 2]);
  expect(strokesOf(toSvg(maze, { solution: true }), "solution").flat()).toEqual(crossings);
  expect(toSvg(maze)).not.toContain('class="solution"');
});

test("the start and each goal are marked in their cells", () => {
  const svg = toSvg(generateMaze({ size: 5, start: "1,2", goal: "3,0;0,4" }));
  const marked = (name) =>
    [...attributesOf(svg, name).d.matchAll(/M(\S+) ([\d.]+)/g)].map(([, ...at]) => at.map(inCells).map(Math.floor));
  expect([marked("start").join(";"), marked("goal").join(";")]).toEqual(["1,2", "3,0;0,4"]);
});

test("sizes and colours are presentation attributes", () => {
  const colors = { wallColor: "1E90FF", backgroundColor: "transparent", solutionColor: "Teal" };
  const svg = toSvg(maze, { solution: true, cellSize: 40, wallWidth: 3, ...colors });
  expect(attributesOf(svg, "svg")).toMatchObject({ width: "280", height: "200", viewBox: "0 0 280 200" });
  expect(attributesOf(svg, "walls")).toMatchObject({ stroke: "#1e90ff", "stroke-width": "3" });
  expect(attributesOf(svg, "background").fill).toBe("none");
  expect(attributesOf(svg, "solution").stroke).toBe("teal");
  expect(svg).not.toContain("style");
});

describe("the text alternative", () => {
  test("describes the maze by default", () => {
    const label = expect.stringMatching(/4 rows and 6 columns.*0,0.*5,3/);
    expect(attributesOf(toSvg(maze), "svg")).toMatchObject({ role: "img", "aria-label": label });
  });

  test.each([
    ['"><b>Tom & Jerry</b>', "&quot;&gt;&lt;b&gt;Tom &amp; Jerry&lt;/b&gt;"],
    ["迷路 🐍", "迷路 🐍"],
    ["a\u0000b\ud800", "a\ufffdb\ufffd"],
  ])("keeps %j as text that XML can hold", (alt, written) => {
    const svg = toSvg(maze, { alt });
    expect(svg).toContain(`<title>${written}</title>`);
    expect(attributesOf(svg, "svg")["aria-label"]).toBe(written);
  });
});

test.each([
  [{ wallColor: 'red" x="1' }, ["wallColor", "hex colour"]],
  [{ backgroundColor: "#12345" }, ["backgroundColor", "#12345"]],
  [{ cellSize: 0 }, ["cellSize", "not 0"]],
  [{ cellSize: 4, wallWidth: 4 }, ["wallWidth", "less than cellSize"]],
  [{ style: "ascii" }, ["style"]],
])("refuses %j", (drawing, words) => {
  expectRefusal(() => toSvg(maze, drawing), ...words);
});

test("a generated maze that is one cell wide stands on bare paper, and a maze of blocks does not", () => {
  expect(toSvg(generateMaze({ maskText: "Emma", rows: 7, seed: 1 }))).not.toContain('class="solid"');
  expect(toSvg(parseMaze("#####\n#S..#\n###.#\n#G..#\n#####"))).toContain('class="solid"');
});

describe("many goals", () => {
  const crowded = parseMaze(`S${`${"G".repeat(30)}\n`.repeat(20).slice(1)}`);
  const idOf = (svg) => svg.match(/<defs><path id="(\w+)" class="goal"/)[1];

  test("are one star, used at the centre of each", () => {
    const svg = toSvg(crowded);
    const uses = [...svg.matchAll(/<use xlink:href="#(\w+)" x="(.+?)" y="(.+?)"/g)];
    expect(new Set(uses.map(([, id]) => id))).toEqual(new Set([idOf(svg)]));
    expect(uses.map(([, , x, y]) => [inCells(x) - 0.5, inCells(y) - 0.5])).toEqual(crowded.goals);
  });

  test("of another size have another id, for a page that holds both", () => {
    expect(idOf(toSvg(crowded, { cellSize: 30 }))).not.toBe(idOf(toSvg(crowded)));
  });
});
