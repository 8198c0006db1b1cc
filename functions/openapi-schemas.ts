import { topologies } from "../shared/maze/topology/index.ts";
import { LIMIT_NAMES } from "../shared/search/limits.ts";

// The bodies of replies, as JSON Schema. Requests are described from the options that check them.

const integer = { type: "integer" };
const number = { type: "number" };
const numberOrNull = { type: ["number", "null"] };
const string = { type: "string" };
const ref = (name: string): object => ({ $ref: `#/components/schemas/${name}` });
const listOf = (items: object, description?: string): object => ({ type: "array", items, description });

const tiles = listOf(integer, "Row by row, with 0 for the blank.");

function record(required: Record<string, object>, optional: Record<string, object> = {}): object {
  return { type: "object", required: Object.keys(required), properties: { ...required, ...optional } };
}

export const schemas = {
  Cell: { ...listOf(integer, "[x, y]: x runs right, y runs down."), minItems: 2, maxItems: 2 },
  Maze: record(
    {
      version: { enum: [1, 2], description: "2 only for a maze that needs one of its fields." },
      shape: { enum: Object.keys(topologies) },
      rows: integer,
      cols: integer,
      start: { oneOf: [ref("Cell"), { type: "null" }] },
      goals: listOf(ref("Cell")),
      sides: listOf(string, "The names of a cell's sides, and of the moves."),
      cells: listOf(
        listOf({ type: ["integer", "null"] }),
        "cells[y][x] has bit i set when sides[i] is open, and is null where there is no cell.",
      ),
    },
    {
      options: { type: "object", description: "What makes this maze again." },
      costs: listOf(listOf(numberOrNull), "Version 2: costs[y][x] is what it costs to enter a cell."),
    },
  ),
  Distances: record({
    distances: listOf(listOf(numberOrNull), "distances[y][x] is the cost from the nearest start, or null."),
  }),
  Point: { ...listOf(number, "[x, y], in the pixels of the SVG."), minItems: 2, maxItems: 2 },
  Geometry: record({
    width: number,
    height: number,
    cells: listOf(record({ cell: ref("Cell"), center: ref("Point"), corners: listOf(ref("Point")) })),
    walls: listOf(listOf(ref("Point")), "Each wall is a line through its points."),
  }),
  Measures: record({
    cellCount: integer,
    deadEnds: integer,
    junctions: integer,
    loops: integer,
    solutionLength: numberOrNull,
    turns: numberOrNull,
    forks: numberOrNull,
    difficulty: numberOrNull,
  }),
  Puzzle: record(
    { version: { const: 1 }, rows: integer, cols: integer, tiles, goal: tiles },
    { options: { type: "object", description: "What makes this puzzle again." } },
  ),
  Answer: record(
    {
      status: { enum: ["solved", "unsolvable", "out-of-limits", "out-of-budget"] },
      search: string,
      heuristic: string,
      limitsHit: listOf({ enum: LIMIT_NAMES }, "The limits that cut a state off."),
      stats: record({ expanded: integer, maxStored: integer }),
    },
    {
      length: { ...integer, description: "The number of moves, if solved." },
      cost: { ...number, description: "What the moves cost together, if solved." },
      optimal: { type: "boolean", description: "It is proven that no cheaper solution exists." },
      moves: listOf(string),
      path: listOf(ref("Cell"), "For a maze: the cells of the way, both ends included."),
      partial: {
        ...record({ length: integer, cost: number, moves: listOf(string), path: listOf(ref("Cell")) }),
        description: "For a maze that is not solved, with the option partial: the way that came closest.",
      },
      states: listOf(
        record({ tiles, g: integer, h: integer, f: integer }),
        "For a puzzle, with the option states: every board.",
      ),
      hint: { ...string, description: "For a puzzle that is unsolvable or out of budget: what to try." },
    },
  ),
  OEmbed: record({
    version: { const: "1.0" },
    type: { const: "rich" },
    title: string,
    provider_name: string,
    provider_url: string,
    html: { ...string, description: "An iframe of the game's /embed page." },
    width: integer,
    height: integer,
  }),
  Problem: record(
    { type: string, title: string, status: integer, detail: string },
    {
      code: {
        ...string,
        description:
          "For bad input: unknown-option, bad-value, conflict, too-large, bad-file or ambiguous-file. More may come.",
      },
      option: { ...string, description: "The option at fault." },
      value: { type: ["string", "number", "boolean", "array", "object"], description: "Its value." },
      line: { ...integer, description: "Where the fault is in a file, counted from 1." },
      column: integer,
      answer: ref("Answer"),
    },
  ),
};

const BODIES: Record<string, keyof typeof schemas> = {
  "/v1/maze.json": "Maze",
  "/v1/maze/solution": "Answer",
  "/v1/maze/distances": "Distances",
  "/v1/maze/geometry": "Geometry",
  "/v1/maze/measures": "Measures",
  "/v1/oembed": "OEmbed",
  "/v1/puzzle.json": "Puzzle",
  "/v1/puzzle/solution": "Answer",
};

export function bodySchemaOf(path: string, mediaType: string): object {
  if (path in BODIES) return ref(BODIES[path]);
  return mediaType === "application/json" ? { type: "object" } : { ...string, contentMediaType: mediaType };
}
