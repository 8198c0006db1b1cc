import { topologies } from "../../shared/maze/model/topology/index.ts";
import { LIMIT_NAMES } from "../../shared/search/limits.ts";

// The bodies of replies, as JSON Schema. Requests are described from the options that check them.

const integer = { type: "integer" };
const number = { type: "number" };
const numberOrNull = { type: ["number", "null"] };
const string = { type: "string" };
const ref = (name: string): object => ({ $ref: `#/components/schemas/${name}` });
const listOf = (items: object): object => ({ type: "array", items });
const pairOf = (items: object): object => ({ ...listOf(items), minItems: 2, maxItems: 2 });

/** Each field's schema, and its meaning. */
type Fields = Record<string, [schema: object, description: string]>;

function record(required: Fields, optional: Fields = {}): object {
  const fields = Object.entries({ ...required, ...optional });
  const properties = Object.fromEntries(
    fields.map(([name, [schema, description]]) => [name, { ...schema, description }]),
  );
  return { type: "object", required: Object.keys(required), properties };
}

export const schemas = {
  Cell: { ...pairOf(integer), description: "[x, y]: x runs right, y runs down." },
  Room: record({
    x: [integer, "Its leftmost column."],
    y: [integer, "Its top row."],
    cols: [integer, "Its width, in cells."],
    rows: [integer, "Its height, in cells."],
  }),
  Maze: record(
    {
      version: [{ enum: [1, 2, 3] }, "The version of this form: the lowest that has the fields that the maze needs."],
      shape: [{ enum: Object.keys(topologies) }, "The shape of the cells."],
      rows: [integer, "The number of rows, or of a circle's rings."],
      cols: [integer, "The number of places in the longest row."],
      start: [{ oneOf: [ref("Cell"), { type: "null" }] }, "Where the way begins, or null if the maze does not say."],
      goals: [listOf(ref("Cell")), "Where the way may end. Reaching any one of them solves the maze."],
      sides: [listOf(string), "The names of a cell's sides, and of the moves."],
      cells: [
        listOf(listOf({ type: ["integer", "null"] })),
        "cells[y][x] has bit i set when sides[i] is open, and is null where there is no cell.",
      ],
    },
    {
      options: [{ type: "object" }, "What makes this maze again."],
      costs: [listOf(listOf(numberOrNull)), "Version 2: costs[y][x] is what it costs to enter a cell."],
      wrap: [
        { enum: ["x", "y", "both"] },
        "Version 2: the ways in which a side at one edge leads to the opposite edge.",
      ],
      rooms: [listOf(ref("Room")), "Version 2: the open rectangles."],
      crossings: [
        listOf(ref("Cell")),
        "Version 2: the cells with a passage under them. The two cells that it joins are open toward the crossing.",
      ],
      rock: [listOf(ref("Cell")), "Version 2: the places whose cells sparse removed, where options do not tell."],
      outline: [
        listOf(listOf(pairOf(number))),
        "Version 3: a smooth outline, as closed lines of [x, y] in cell widths.",
      ],
      reveal: [{ type: "boolean" }, "Version 3: the solution paints a picture, and is drawn by filling its cells."],
    },
  ),
  Verdict: record({
    valid: [{ type: "boolean" }, "Every move is legal."],
    firstBad: [{ type: ["integer", "null"] }, "The index of the first move that is not legal, from 0, or null."],
    solved: [{ type: "boolean" }, "It is valid, and ends on a goal."],
    length: [integer, "The number of moves before firstBad."],
    cost: [number, "What those moves cost."],
    best: [numberOrNull, "The proven lowest cost of any solution, or null."],
    optimal: [
      { type: ["boolean", "null"] },
      "It is solved at the cost best. Null if it is solved and best is not known.",
    ],
  }),
  Distances: record({
    distances: [listOf(listOf(numberOrNull)), "distances[y][x] is the cost from the nearest start, or null."],
  }),
  Point: { ...pairOf(number), description: "[x, y], in the pixels of the SVG or picture." },
  Geometry: record({
    width: [number, "The width of the SVG, in pixels."],
    height: [number, "The height of the SVG, in pixels."],
    cells: [
      listOf(
        record({
          cell: [ref("Cell"), "Which cell it is."],
          center: [ref("Point"), "Its middle."],
          corners: [listOf(ref("Point")), "Its outline, clockwise."],
        }),
      ),
      "Every cell, in reading order.",
    ],
    walls: [listOf(listOf(ref("Point"))), "Each wall is a line through its points."],
  }),
  Measures: record({
    cellCount: [integer, "The number of cells."],
    deadEnds: [integer, "The cells with one passage."],
    junctions: [integer, "The cells with three or more passages."],
    loops: [integer, "The passages that could be closed without parting any two cells. A perfect maze has none."],
    solutionLength: [numberOrNull, "The moves of a shortest way. Without a way, it and the fields below are null."],
    turns: [numberOrNull, "The moves of that way that differ from the one before."],
    forks: [numberOrNull, "The junctions on that way."],
    traps: [numberOrNull, "The wrong turns off that way that lead 6 or more cells away from it."],
    difficulty: [numberOrNull, "forks + (turns + solutionLength) / 50: a model for comparing mazes of one size."],
  }),
  Puzzle: record(
    {
      version: [{ const: 1 }, "The version of this form."],
      rows: [integer, "The number of rows."],
      cols: [integer, "The number of columns."],
      tiles: [listOf(integer), "The board at the start, row by row, with 0 for the blank."],
      goal: [listOf(integer), "The board to reach, written in the same way."],
    },
    { options: [{ type: "object" }, "What makes this puzzle again."] },
  ),
  Answer: record(
    {
      status: [
        { enum: ["solved", "unsolvable", "out-of-limits", "out-of-budget"] },
        "How the search ended. solved: it found a way. unsolvable: there is none. out-of-limits: there is none within the limits. out-of-budget: it stopped before it could tell.",
      ],
      search: [
        string,
        "The search that gave the answer. For a puzzle, beam means that auto fell back on a beam search.",
      ],
      heuristic: [string, "How h, the estimate of the cost that is left, was worked out."],
      limitsHit: [listOf({ enum: LIMIT_NAMES }), "The limits that cut a state off."],
      stats: [
        record({
          expanded: [integer, "The states taken from the open list, the goal too. For IDA*, those visited."],
          maxStored: [integer, "The most different states held in memory at once."],
        }),
        "The work that the search did. A state is a maze's cell or a puzzle's board.",
      ],
    },
    {
      length: [integer, "The number of moves, if solved."],
      cost: [number, "What the moves cost together, if solved."],
      optimal: [{ type: "boolean" }, "Whether it is proven that no cheaper solution exists, if solved."],
      moves: [listOf(string), "The moves in order, if solved. A puzzle's are named for where the blank goes."],
      path: [listOf(ref("Cell")), "For a maze: the cells of the way, both ends included."],
      partial: [
        record({
          length: [integer, "The number of its moves."],
          cost: [number, "What they cost together."],
          moves: [listOf(string), "Its moves in order."],
          path: [listOf(ref("Cell")), "Its cells, both ends included."],
        }),
        "For a maze that is not solved, with the option partial: the way that came closest.",
      ],
      states: [
        listOf(
          record({
            tiles: [listOf(integer), "The board, row by row, with 0 for the blank."],
            g: [integer, "The moves so far."],
            h: [number, "The heuristic's estimate of the moves that are left."],
            f: [number, "g + h."],
          }),
        ),
        "For a puzzle, with the option states: every board from the start to the goal.",
      ],
      trace: [
        listOf(
          record(
            {
              event: [
                { enum: ["open", "close", "cut"] },
                "The state was put on the open list, expanded, or cut off by a limit.",
              ],
              state: [listOf(integer), "A maze's cell, or a puzzle's tiles."],
              parent: [
                { ...listOf(integer), type: ["array", "null"] },
                "The state that it was reached from, or null for the start.",
              ],
              g: [number, "The cost so far."],
              h: [number, "The estimate of the cost that is left."],
              f: [number, "g + h."],
            },
            { limit: [{ enum: LIMIT_NAMES }, "For cut: the first limit that the state breaks."] },
          ),
        ),
        "With the option trace: the first events of the search.",
      ],
      hint: [string, "For a puzzle that is unsolvable or out of budget: what to try."],
    },
  ),
  ImageAnswer: record({
    status: [{ enum: ["solved", "unsolvable"] }, "Whether there is a way from the start to the goal."],
    start: [ref("Point"), "Where the way begins."],
    goal: [ref("Point"), "Where it ends."],
    path: [listOf(ref("Point")), "The way, to be joined by straight lines. Empty if there is none."],
  }),
  OEmbed: record({
    version: [{ const: "1.0" }, "The version of oEmbed."],
    type: [{ const: "rich" }, "The kind of embed, which is a piece of HTML."],
    title: [string, "The game's title."],
    provider_name: [string, "The name of this service."],
    provider_url: [string, "The address of this service."],
    html: [string, "An iframe of the game's /embed page."],
    width: [integer, "The iframe's width, in pixels."],
    height: [integer, "The iframe's height, in pixels."],
  }),
  Problem: record(
    {
      type: [string, "The kind of problem, as RFC 9457 has it."],
      title: [string, "The HTTP status in words."],
      status: [integer, "The HTTP status."],
      detail: [string, "What went wrong, in words that can be shown to a person."],
    },
    {
      code: [
        string,
        "For bad input: unknown-option, bad-value, conflict, too-large, bad-file or ambiguous-file. More may come.",
      ],
      option: [string, "The option at fault."],
      value: [{ type: ["string", "number", "boolean", "array", "object"] }, "Its value."],
      line: [integer, "The line of the fault in a file, counted from 1."],
      column: [integer, "Its column, counted from 1."],
      answer: [
        { anyOf: [ref("Answer"), ref("ImageAnswer")] },
        "The search's answer, where a drawing was to show a solution and none was found.",
      ],
    },
  ),
};

const BODIES: Record<string, keyof typeof schemas> = {
  "/v1/maze.json": "Maze",
  "/v1/maze/solution": "Answer",
  "/v1/maze/check": "Verdict",
  "/v1/puzzle/check": "Verdict",
  "/v1/maze/distances": "Distances",
  "/v1/maze/geometry": "Geometry",
  "/v1/maze/measures": "Measures",
  "/v1/image/solution": "ImageAnswer",
  "/v1/oembed": "OEmbed",
  "/v1/puzzle.json": "Puzzle",
  "/v1/puzzle/solution": "Answer",
};

export function bodySchemaOf(path: string, mediaType: string): object {
  if (path in BODIES) return ref(BODIES[path]);
  return mediaType === "application/json" ? { type: "object" } : { ...string, contentMediaType: mediaType };
}
