import { describe, expect, test } from "vitest";
import { generateMaze, parseMaze, solveMaze } from "../../shared/index.ts";
import { dataOf } from "../../shared/maze/model/data-of.ts";
import { DX, DY } from "../../shared/maze/model/topology/square.ts";
import { MazeController } from "../../widget/maze/controller.ts";
import { Drag } from "../../widget/maze/drag.ts";
import { MazeGame } from "../../widget/maze/game.ts";
import { tapRoute } from "../../widget/maze/routes.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { change, eventsOf, PHONE, press, statusOf, swipe } from "../support/widgets.ts";

const KINDS = [
  { shape: "square" },
  { shape: "hex" },
  { shape: "triangle" },
  { shape: "circle" },
  { mask: "heart", smooth: true },
  { mask: "heart", smooth: true, shape: "hex" },
  { weave: 1 },
  { wrap: "both" },
  { weave: 1, wrap: "both" },
];

/** A fork at 2,0, with a dead end to its right and the goal below. */
const FORK = "+-+-+-+-+\n|S      |\n+-+-+ +-+\n|G    | |\n+-+-+-+-+";

function play(maze, rules = {}) {
  const moved = [];
  const host = {
    addController() {},
    requestUpdate() {},
    recordWin() {},
    gameOptions: { controls: "all" },
    say: (label) => label,
    emit: (type, { cell }) => type === "move" && moved.push(cell),
  };
  const game = new MazeGame(host, dataOf(maze));
  const controller = new MazeController(host, game);
  controller.setRules({ run: false, ...rules });
  const key = (key) => controller.onKey({ key, preventDefault() {} });
  const centre = (place) => game.geometry.centre(game.maze.grid.cellAt(...place));
  return { game, controller, moved, key, centre, host };
}

const mazesOf = (kind, count) =>
  Array.from({ length: count }, (_, seed) => generateMaze({ size: 12, braid: (seed % 3) / 2, seed, ...kind }));

/** Drags along a path. `offset` gives the finger's error after so many cells of travel. */
function dragAlong(maze, path, offset, stride = 0.1) {
  const { game, controller, moved, centre } = play(maze);
  const { grid } = game.maze;
  let [travelled, drag, last] = [0];
  for (let i = 1; i < path.length; i++) {
    const [from, next] = [path[i - 1], path[i]].map((place) => grid.cellAt(...place));
    const side = grid.sideTo(from, next, game.open[from]);
    const wraps = grid.wrapsBetween(from, next);
    const a = centre(path[i - 1]);
    const b = wraps ? { x: a.x + DX[side], y: a.y + DY[side] } : centre(path[i]);
    const length = Math.hypot(b.x - a.x, b.y - a.y);
    const pieces = Math.ceil(length / stride);
    for (let piece = 0; piece <= pieces; piece++) {
      const [dx, dy] = offset(travelled + (length * piece) / pieces);
      const point = { x: a.x + ((b.x - a.x) * piece) / pieces + dx, y: a.y + ((b.y - a.y) * piece) / pieces + dy };
      if (drag) controller.walk(drag.follow(point, Math.hypot(point.x - last.x, point.y - last.y)));
      drag ??= new Drag(game, point);
      last = point;
    }
    travelled += length;
    if (wraps) drag = undefined;
  }
  return moved;
}

describe.each(KINDS)("%j", (kind) => {
  test("a drag that is always a third of a cell off makes just the moves that it means", () => {
    for (const [seed, maze] of mazesOf(kind, 18).entries()) {
      const { path } = solveMaze(maze);
      // A triangle is as wide as the step to its neighbour, which is less than its side.
      const [one, two] = path.slice(0, 2).map(play(maze).centre);
      const third = (kind.shape === "triangle" ? Math.hypot(one.x - two.x, one.y - two.y) : 1) / 3;
      const wobble = (travelled) => {
        const angle = seed + (seed % 5) * Math.sin(0.6 * travelled + seed);
        return [third * Math.cos(angle), third * Math.sin(angle)];
      };
      expect(dragAlong(maze, path, wobble, seed % 2 ? 0.1 : 0.7), `seed ${seed}`).toEqual(path.slice(1));
    }
  });

  test("runs and taps reach the goal by the solution, and a tap on the start leads back", () => {
    for (const maze of mazesOf(kind, 3)) {
      const { path, moves } = solveMaze(maze);
      const runner = play(maze, { run: true });
      const { sides } = runner.game.maze.grid.topology;
      while (!runner.game.isWon) {
        runner.controller.move(sides.indexOf(moves[runner.moved.length]));
        expect(runner.moved).toEqual(path.slice(1, runner.moved.length + 1));
        if (!runner.game.isWon) expect(runner.game.openSides().length).toBeGreaterThan(2);
      }
      const { game, controller, moved, centre } = play(maze);
      for (const { x, y } of path.slice(1, -1).map(centre)) controller.walk(tapRoute(game, { x: x + 0.2, y: y - 0.1 }));
      expect(moved).toEqual(path.slice(1, -1));
      controller.walk(tapRoute(game, centre(path[0])));
      expect(game.trail).toEqual([game.maze.start]);
    }
  });

  test("hints and the shortest way keep out of blocked cells, as the solver does", () => {
    for (const [i, maze] of mazesOf(kind, 9).entries()) {
      const { path } = solveMaze(maze);
      const blocked = [path.at([0, path.length >> 1, -1][Math.floor(i / 3)])];
      const { game } = play(maze, { blocked });
      const answer = solveMaze(maze, { blocked });
      const length = answer.status === "solved" ? answer.length : -1;
      expect([game.shortest, game.pathToGoal(Infinity).length - 1]).toEqual([length, length]);
    }
  });
});

test("a straight drag under a crossing, off centre, is one move", () => {
  let crossings = 0;
  for (const maze of mazesOf({ weave: 1, braid: 1 }, 5)) {
    const { game } = play(maze);
    const { grid } = game.maze;
    for (const cell of grid.cellsWhere((cell) => !game.goals.has(cell))) {
      for (const side of game.openSides(cell)) {
        const path = [cell, grid.neighbour(cell, side)].map((each) => grid.placeOf(each));
        if (Math.hypot(path[0][0] - path[1][0], path[0][1] - path[1][1]) < 2) continue;
        crossings++;
        const moved = { ...maze.toJSON(), options: undefined, start: path[0] };
        for (const off of [-0.23, 0.23]) expect(dragAlong(moved, path, () => [off, off])).toEqual([path[1]]);
      }
    }
  }
  expect(crossings).toBeGreaterThan(100);
});

test("a 60×60 maze is dragged to its goal", () => {
  const maze = generateMaze({ size: 60, seed: 1 });
  const { path } = solveMaze(maze);
  expect(dragAlong(maze, path, (at) => [Math.sin(at) / 3, Math.cos(at) / 3], 1)).toEqual(path.slice(1));
});

test("a view that moves under a resting finger does not move the player", () => {
  const { game, controller, moved } = play(generateMaze({ rows: 1, cols: 30, seed: 1 }));
  const drag = new Drag(game, { x: 0.5, y: 0.5 });
  controller.walk(drag.follow({ x: 1.5, y: 0.5 }, 1));
  for (let i = 0; i < 10; i++) controller.walk(drag.follow({ x: game.cell + 1.5, y: 0.5 }, 0.01));
  expect(moved).toEqual([[1, 0]]);
});

test("a run stops at a fork, a dead end, the start and the goal", () => {
  const { key, moved, controller } = play(parseMaze(FORK), { run: true });
  const stops = ["Right", "Right", "Left", "Left", "Right", "Down"].map((arrow) => {
    key(`Arrow${arrow}`);
    return String(moved.at(-1));
  });
  expect(stops).toEqual(["2,0", "3,0", "2,0", "0,0", "2,0", "0,1"]);
  expect(controller.lastSteps).toEqual([2, 6, 5, 4]);
});

test("a run round a loop with no fork ends at the start", () => {
  const { key, moved } = play(parseMaze("+-+-+-+\n|S  |G|\n+ + +-+\n|   | |\n+-+-+-+"), { run: true });
  key("ArrowRight");
  expect(moved.join(" ")).toBe("1,0 1,1 0,1 0,0");
});

test("a listener that restarts the game ends the run", () => {
  const { key, game, host, controller } = play(parseMaze(FORK), { run: true });
  host.emit = (type) => type === "move" && controller.restart();
  key("ArrowRight");
  expect([game.moves, game.trail]).toEqual([0, [0]]);
});

test("a tap does not pass a fork", () => {
  const { game, centre } = play(parseMaze(FORK));
  expect(tapRoute(game, centre([2, 0]))).toEqual([1, 1]);
  expect(tapRoute(game, centre([3, 0]))).toEqual([]);
});

test("a refused move says why, and a cell that becomes blocked cuts the trail", () => {
  const { key, game, controller } = play(parseMaze(FORK));
  const said = (name) => key(name) ?? controller.message;
  expect([said("Backspace"), said("ArrowUp"), said("ArrowRight")]).toEqual(["atStart", "blocked", "moves"]);
  key("ArrowRight");
  controller.setRules({ run: false, blocked: [[1, 0]] });
  expect([said("ArrowRight"), game.trail, game.path]).toEqual(["blockedCell", [0], ""]);
  expect(controller.bump).toEqual({ heading: 90, count: 2 });
});

describe.skipIf(!browserPath)("in a browser", () => {
  const world = useBrowser();
  const movesOf = async (page) => (await eventsOf(page, "maze-move")).map(({ cell }) => cell).join(" ");

  async function open(attributes) {
    world.files.set("/fork.txt", FORK);
    const tag = `<maze-widget src="/fork.txt" ${attributes}></maze-widget>`;
    const page = await world.embed(tag + "<p>More</p>".repeat(60), PHONE);
    const box = await page.locator("[part=walls]").evaluate((walls) => walls.getBoundingClientRect().toJSON());
    const at = (x, y) => ({ x: box.x + ((x + 0.5) * box.width) / 4, y: box.y + ((y + 0.5) * box.height) / 2 });
    return { page, at };
  }

  test("with run, a swipe anywhere and a button run, and the page stays where it is", async () => {
    const { page, at } = await open("run");
    expect(await statusOf(page)).toContain("swipe");
    await swipe(page, [at(3, 1), at(3, 0.5), at(3, 0)]);
    expect(await statusOf(page)).toContain("A wall");
    await swipe(page, [at(0, 0), at(0.4, 0.1), at(0.8, 0.1)]);
    expect(await movesOf(page)).toBe("1,0 2,0");
    await press(page, "down");
    expect(await eventsOf(page, "maze-complete")).toMatchObject([{ moves: 5 }]);
    expect(await page.evaluate("scrollY")).toBe(0);
  });

  test("a 60×60 maze is dragged while the view follows the player", async () => {
    const path = solveMaze(generateMaze({ size: 60, seed: "far" })).path.slice(0, 70);
    const page = await world.embed('<maze-widget size="60" seed="far"></maze-widget>', PHONE);
    const overlay = page.locator("svg:has([part=player])").first();
    const onScreen = (place) =>
      overlay.evaluate((svg, [x, y]) => {
        return new DOMPoint(20 * x + 10, 20 * y + 10).matrixTransform(svg.getScreenCTM()).toJSON();
      }, place);
    const first = await onScreen(path[0]);
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const [i, place] of path.entries()) {
      const { x, y } = await onScreen(place);
      await page.mouse.move(x + 6 * Math.sin(i), y + 6 * Math.cos(i));
    }
    expect(await movesOf(page)).toBe(path.slice(1).join(" "));
    const { x, y } = await onScreen(path[0]);
    expect(Math.hypot(x - first.x, y - first.y)).toBeGreaterThan(28);
  });

  test.each(["", "run"])("taps move the player, but not into a blocked cell: %j", async (run) => {
    const { page, at } = await open(`${run} blocked="1,1" controls="none"`);
    expect(await statusOf(page)).not.toContain("buttons");
    for (const point of [at(2, 0), at(0, 1), at(2, 1), at(0, 0)]) await swipe(page, [point]);
    expect(await movesOf(page)).toBe("1,0 2,0 2,1 2,0 1,0 0,0");
    await change(page, (widget) => widget.removeAttribute("blocked"));
    for (const point of [at(2, 0), at(0, 1)]) await swipe(page, [point]);
    expect(await eventsOf(page, "maze-complete")).toMatchObject([{ shortest: 5 }]);
  });
});
