import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { InputError } from "../../shared/errors.ts";
import { type MazeGeometry, toGeometry } from "../../shared/maze/drawing/coordinates.ts";
import type { Cell } from "../../shared/maze/model/cell.ts";
import type { Maze } from "../../shared/maze/model/maze.ts";
import { endOptions } from "../../shared/maze/options.ts";
import { mazeSearchOptions } from "../../shared/maze/solving/options.ts";
import { solveMaze } from "../../shared/maze/solving/solve.ts";
import { LIMIT_NAMES } from "../../shared/search/limits.ts";
import { ORDERS } from "../../shared/search/options.ts";
import { renderNeededLimits, type UnlimitedSearch } from "../common/answers.ts";
import { attempt } from "../common/attempt.ts";
import { type ComparedSearch, type Comparison, SEARCH_NAMES } from "../common/comparison.ts";
import { card } from "../common/page.ts";
import type { Query } from "../common/query.ts";
import { type Values, without } from "../common/values.ts";

/** A larger maze gets no pictures, since a cell would be smaller than a pixel. */
const MAX_DRAWN_CELLS = 200 * 200;

/** The card that runs every search algorithm on the maze, and draws the cells that each one expanded. */
export function renderMazeComparison(comparison: Comparison, query: Query, maze: Maze): TemplateResult {
  const values = query.of(mazeSearchOptions, endOptions);
  const common = without(values, ["search"]);
  const neededLimits = guard([maze, JSON.stringify(values)], () => {
    const unlimited = attempt(() => searchWithoutLimits(maze, values));
    return !unlimited || unlimited instanceof InputError ? nothing : renderNeededLimits(unlimited, query);
  });
  const buttons = { "Compare searches": () => searchesFor(maze, common) };
  return card(
    "Compare searches",
    "Run five searches on this maze. Each picture shades the cells that its search looked at, and draws the way that it found.",
    html`${neededLimits}${comparison.render([maze, JSON.stringify(common)], buttons)}`,
  );
}

function searchesFor(maze: Maze, { weight = "1", ...values }: Values): ComparedSearch[] {
  const geometry = maze.rows * maze.cols <= MAX_DRAWN_CELLS ? toGeometry(maze) : undefined;
  const searchWith = (name: string, order: object): ComparedSearch => ({
    name,
    run() {
      const expanded = new Set<string>();
      const answer = solveMaze(maze, { ...values, ...order, onExpand: ({ state }) => expanded.add(`${state}`) });
      return { answer, picture: geometry && draw(name, geometry, expanded, (answer.partial ?? answer).path ?? []) };
    },
  });
  const weighted = weight === "1" ? [] : [searchWith(`A*, weight ${weight}`, { weight })];
  return [...ORDERS.map((search) => searchWith(SEARCH_NAMES[search], { search })), ...weighted];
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

/** If the limits rule out every path, finds the best path without them. Otherwise returns undefined. */
function searchWithoutLimits(maze: Maze, values: Values): UnlimitedSearch | undefined {
  if (!LIMIT_NAMES.some((name) => name in values)) return undefined;
  if (solveMaze(maze, values).status !== "out-of-limits") return undefined;
  const estimates = new Map<string, number>();
  const answer = solveMaze(maze, {
    ...without(values, [...LIMIT_NAMES, "maxExpanded", "search", "weight"]),
    onExpand: ({ state, h }) => estimates.set(`${state}`, h),
  });
  return {
    answer,
    highestH: (answer.path ?? []).reduce((most, cell) => Math.max(most, estimates.get(`${cell}`) ?? 0), 0),
  };
}
