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
import { attempt } from "../common/attempt.ts";
import type { Query } from "../common/query.ts";
import type { Values } from "../common/values.ts";
import { without } from "../common/values.ts";
import { Comparison, SEARCH_NAMES, type Trial } from "../compare/comparison.ts";
import { LIMITS_AND_BUDGET, renderNeeds, type Unlimited } from "../compare/needs.ts";

/** In a small picture of a larger maze, a cell would be less than a pixel. */
const MOST_DRAWN_CELLS = 200 * 200;

/** Every order of search on the maze on show, with the cells that each one expanded. */
export class Compare {
  readonly #query: Query;
  readonly #comparison: Comparison;

  constructor(query: Query, update: () => void) {
    this.#query = query;
    this.#comparison = new Comparison(update);
  }

  render(maze: Maze): TemplateResult {
    const values = this.#query.of(mazeSearchOptions, endOptions);
    const common = without(values, ["search"]);
    return html`<section class="card compare">
      <h3>Compare searches</h3>
      <p class="muted">Run five searches on this maze. Each picture shades the cells that its search looked at, and draws the way that it found.</p>
      ${guard([maze, JSON.stringify(values)], () => {
        const unlimited = attempt(() => beyondLimits(maze, values));
        return !unlimited || unlimited instanceof InputError ? nothing : renderNeeds(unlimited, this.#query);
      })}
      ${this.#comparison.render([maze, JSON.stringify(common)], { "Compare searches": () => trialsFor(maze, common) })}
    </section>`;
  }
}

function trialsFor(maze: Maze, { weight = "1", ...values }: Values): Trial[] {
  const geometry = maze.rows * maze.cols <= MOST_DRAWN_CELLS ? toGeometry(maze) : undefined;
  const trial = (name: string, order: object): Trial => ({
    name,
    run() {
      const expanded = new Set<string>();
      const answer = solveMaze(maze, { ...values, ...order, onExpand: ({ state }) => expanded.add(`${state}`) });
      return { answer, picture: geometry && draw(name, geometry, expanded, (answer.partial ?? answer).path ?? []) };
    },
  });
  const weighted = weight === "1" ? [] : [trial(`A*, weight ${weight}`, { weight })];
  return [...ORDERS.map((search) => trial(SEARCH_NAMES[search], { search })), ...weighted];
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

/** The best way, if the limits leave none. */
function beyondLimits(maze: Maze, values: Values): Unlimited | undefined {
  if (!LIMIT_NAMES.some((name) => name in values)) return undefined;
  if (solveMaze(maze, values).status !== "out-of-limits") return undefined;
  const estimates = new Map<string, number>();
  const answer = solveMaze(maze, {
    ...without(values, [...LIMITS_AND_BUDGET, "search", "weight"]),
    onExpand: ({ state, h }) => estimates.set(`${state}`, h),
  });
  return {
    answer,
    highestH: (answer.path ?? []).reduce((most, cell) => Math.max(most, estimates.get(`${cell}`) ?? 0), 0),
  };
}
