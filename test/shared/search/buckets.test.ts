import * as fc from "fast-check";
import { expect, test } from "vitest";
import { generateMaze, solveMaze } from "../../../shared/index.ts";
import { Buckets } from "../../../shared/search/queues.ts";
import { between, forAll } from "../../support/arbitraries.ts";

const TOPOLOGIES = [
  {},
  { shape: "hex" },
  { shape: "triangle" },
  { shape: "circle" },
  { wrap: "both" },
  { weave: 1 },
  { weave: 1, wrap: "x" },
];

const anySearch = fc.record({
  topology: fc.constantFrom(...TOPOLOGIES),
  size: between(6, 14),
  seed: between(0, 9999),
  braid: fc.constantFrom(0, 0.5, 1),
  goals: fc.constantFrom(1, 2, 17),
  search: fc.constantFrom("astar", "uniform"),
});

// The buckets are a short ring, so an h that a move changed by more than 1 would put states out of order.
test("the search of any maze expands its states in the order of their priority", async () => {
  await forAll(anySearch, ({ topology, goals, search, ...options }) => {
    const maze = generateMaze({ ...topology, ...options });
    const cells = [...maze.allCells()];
    const priorities = [];
    const onExpand = ({ g, h }) => void priorities.push(search === "astar" ? g + h : g);
    const ends = { start: cells[0], goal: cells.slice(-goals) };
    const { length } = solveMaze(maze, { ...ends, search, onExpand });
    expect(priorities).toEqual(priorities.toSorted((a, b) => a - b));
    expect(length).toBe(solveMaze(maze, { ...ends, search: "bfs" }).length);
  });
});

test("states come out by priority, and among equals by their tie-break", async () => {
  const entries = fc.array(fc.record({ priority: between(6, 8), tieBreak: between(0, 8190) }), {
    maxLength: 60,
    size: "max",
  });
  await forAll(entries, (entries) => {
    const buckets = new Buckets();
    buckets.push(2 ** 25, 5, 0);
    expect(buckets.pop()).toBe(2 ** 25);
    for (const [state, { priority, tieBreak }] of entries.entries()) buckets.push(state, priority, tieBreak);
    expect(entries.map(() => entries[buckets.pop()])).toEqual(
      entries.toSorted((a, b) => a.priority - b.priority || a.tieBreak - b.tieBreak),
    );
    expect(buckets.pop()).toBeUndefined();
  });
});
