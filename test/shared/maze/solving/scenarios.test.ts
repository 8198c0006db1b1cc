import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { createPathfinder, parseMaze, solveMaze } from "../../../../shared/index.ts";
import { findData } from "../../../support/environment.ts";

const data = findData("the 8-way Moving AI scenarios");

describe.skipIf(!data)("the 8-way Moving AI scenarios", () => {
  it.each(["16room_003", "Aftershock", "den520d", "maze512-8-0", "random512-20-0"])(
    "%s",
    (name) => {
      const file = `${data}/mazes/movingai/${name}.map`;
      const maze = parseMaze(readFileSync(file));
      const pathfinder = createPathfinder(maze, { diagonal: true });
      const rows = readFileSync(`${file}.scen`, "utf8").trim().split("\n").slice(1);
      expect(rows.length).toBeGreaterThan(100);
      for (const row of rows) {
        const [x, y, toX, toY, cost] = row.split(/\s+/).slice(4).map(Number);
        const [start, goal] = [
          [x, y],
          [toX, toY],
        ];
        for (const found of [pathfinder.find(start, goal), solveMaze(maze, { start, goal, diagonal: true })]) {
          expect(Math.abs(found.cost - cost), row).toBeLessThanOrEqual(1e-5 * cost);
        }
      }
    },
    120_000,
  );
});
