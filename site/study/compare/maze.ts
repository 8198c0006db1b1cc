import { html, type TemplateResult } from "lit";
import { InputError } from "../../../shared/errors.ts";
import { type MazeGeometry, toGeometry } from "../../../shared/maze/drawing/coordinates.ts";
import type { Cell } from "../../../shared/maze/model/cell.ts";
import type { Maze } from "../../../shared/maze/model/maze.ts";
import { mazeSearchOptions } from "../../../shared/maze/solving/options.ts";
import { solveMaze } from "../../../shared/maze/solving/solve.ts";
import { ORDERS } from "../../../shared/search/options.ts";
import { attempt } from "../../common/attempt.ts";
import { card } from "../../common/page.ts";
import type { Query } from "../../common/query.ts";
import type { Values } from "../../common/values.ts";
import { badOption, type ComparedSearch, type Comparison, guidedSearch, SEARCH_NAMES } from "./comparison.ts";

/** A larger maze gets no pictures, since a cell would be smaller than a pixel. */
const MAX_DRAWN_CELLS = 200 * 200;

/** The card that runs every order, or every heuristic, on the maze, and draws the cells that each search expanded. */
export function renderMazeComparison(comparison: Comparison, query: Query, maze: Maze): TemplateResult {
  const values = query.of(mazeSearchOptions);
  return card(
    "Compare searches",
    "Run several searches on this maze, under your limits. Each picture shades the cells that its search expanded, and draws the way that it found.",
    comparison.render([maze, JSON.stringify(values)], badOption(query), {
      "Compare orders": () => searchesFor(maze, byOrder(values)),
      "Compare heuristics": () => searchesFor(maze, byHeuristic(maze, values)),
    }),
  );
}

/** The options of each search, by its name. */
type Plan = [name: string, options: Values][];

function byOrder({ weight = "1", ...values }: Values): Plan {
  const plan: Plan = ORDERS.map((search) => [SEARCH_NAMES[search], { ...values, search }]);
  return weight === "1" ? plan : [...plan, [`A*, weight ${weight}`, { ...values, search: "astar", weight }]];
}

/** Leaves out the heuristics that the solver refuses for this maze. */
function byHeuristic(maze: Maze, values: Values): Plan {
  const search = guidedSearch(values.search, "astar");
  const fits = (heuristic: unknown): boolean =>
    !(attempt(() => solveMaze(maze, { heuristic, maxExpanded: 0 } as object)) instanceof InputError);
  return (mazeSearchOptions.heuristic.json.enum ?? [])
    .filter(fits)
    .map((heuristic) => [`${SEARCH_NAMES[search]}, ${heuristic}`, { ...values, search, heuristic: `${heuristic}` }]);
}

function searchesFor(maze: Maze, plan: Plan): ComparedSearch[] {
  const geometry = maze.rows * maze.cols <= MAX_DRAWN_CELLS ? toGeometry(maze) : undefined;
  return plan.map(([name, options]) => ({
    name,
    run() {
      const expanded = new Set<string>();
      const answer = solveMaze(maze, { ...options, onExpand: ({ state }) => expanded.add(`${state}`) });
      return { answer, picture: geometry && draw(name, geometry, expanded, (answer.partial ?? answer).path ?? []) };
    },
  }));
}

function draw(name: string, geometry: MazeGeometry, expanded: Set<string>, way: Cell[]): TemplateResult {
  const { width, height, cells, walls } = geometry;
  const centers = new Map(cells.map(({ cell, center }) => [`${cell}`, center]));
  const lines = (all: unknown[][]): string => all.map((points) => `M${points.join(" ")}`).join("");
  return html`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="The cells that ${name} expanded, and its way">
    <path class="expanded" d=${lines(cells.filter(({ cell }) => expanded.has(`${cell}`)).map(({ corners }) => corners))} />
    <path class="walls" d=${lines(walls)} />
    <path class="way" d=${lines(way.length > 0 ? [way.map((cell) => centers.get(`${cell}`))] : [])} />
  </svg>`;
}
