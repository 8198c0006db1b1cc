import { describe, expect, it } from "vitest";
import { editMaze, generateMaze, parseMaze, solveMaze } from "../../../shared/index.ts";
import { forAll } from "../../support/arbitraries.ts";
import { blockMaze, passagesOf } from "../../support/mazes.ts";
import { anyLevel } from "../../support/movement.ts";
import { expectRefusal } from "../../support/refusal.ts";

const DOOR = [
  [1, 0],
  [2, 0],
];

describe("editMaze", () => {
  it("removes cells with their passages, leaves the first maze as it was, and gives one that can be stored", () =>
    forAll(anyLevel, ({ maze, cells, picks: [cell] }) => {
      if (cells.length === 1) return;
      const before = JSON.stringify(maze);
      const edited = parseMaze(JSON.stringify(editMaze(maze, { remove: [cell] })));
      const kept = [...passagesOf(maze)].filter((passage) => !passage.split(" ").includes(String(cell)));
      expect(passagesOf(edited)).toEqual(new Set(kept));
      expect([edited.rows, edited.cols, edited.options]).toEqual([maze.rows, maze.cols, undefined]);
      expect(JSON.stringify(maze)).toBe(before);
    }));

  it("closes a passage of any shape, and opens it again", () =>
    forAll(anyLevel, ({ maze, picks: [cell] }) => {
      const pairs = maze.links(cell).map((link) => [link, cell]);
      const closed = editMaze(maze, { close: pairs });
      expect(closed.links(cell)).toEqual([]);
      expect(passagesOf(editMaze(closed, { open: pairs }))).toEqual(passagesOf(maze));
    }));

  it("adds a cell that is open to every neighbour and costs 1", () => {
    const muddy = editMaze(blockMaze("S#G/#.#"), { costs: () => 3 });
    const edited = editMaze(muddy, { add: [[1, 0]] });
    expect(edited.links([1, 0]).join(" ")).toBe("2,0 1,1 0,0");
    expect(edited.toJSON()).toMatchObject({
      version: 2,
      costs: [
        [3, 1, 3],
        [null, 3, null],
      ],
    });
  });

  it("applies the edits in their fixed order", () => {
    const edits = { goal: [1, 0], costs: () => 2, close: DOOR, open: [DOOR], add: [[1, 0]], remove: [[1, 0]] };
    const edited = editMaze(blockMaze("S.G"), edits);
    expect(edited.links([1, 0])).toEqual([[0, 0]]);
    expect(solveMaze(edited)).toMatchObject({ cost: 2, length: 1 });
  });

  it("drops an end that is removed, and is version 1 again once every cost is 1", () => {
    const muddy = editMaze(blockMaze("S.GG"), { costs: [[1, 5, 1, 1]] });
    const stored = editMaze(muddy, { remove: "0,0;1,0;3,0" }).toJSON();
    expect(stored).toMatchObject({ version: 1, start: null, goals: [[2, 0]] });
    expect(stored).not.toHaveProperty("costs");
  });

  it("keeps the walls and ends when there is nothing to do", () => {
    const { options: _, ...stored } = generateMaze({ shape: "circle", size: 3, seed: 1 }).toJSON();
    expect(editMaze(stored).toJSON()).toEqual(stored);
  });

  it.each([
    [
      {
        open: [
          [
            [0, 0],
            [2, 0],
          ],
        ],
      },
      "open",
      "0,0 is not beside 2,0",
    ],
    [
      {
        close: [
          [
            [2, 0],
            [3, 0],
          ],
        ],
      },
      "close",
      "3,0 is a wall",
    ],
    [{ open: [[0, 0]] }, "open", "pairs"],
    [{ add: [[4, 0]] }, "add", "outside"],
    [{ remove: "0,0;1,0;2,0" }, "remove", "at least one cell"],
    [{ remove: [1, 0], start: [1, 0] }, "start", "wall"],
    [{ walls: [] }, "walls"],
  ])("refuses %j", (edits, ...words) => {
    expectRefusal(() => editMaze(blockMaze("S.G#"), edits), ...words);
  });
});
