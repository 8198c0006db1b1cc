import { expect, test } from "vitest";
import { generateMaze, solveMaze } from "../../shared/index.ts";
import { expectBadInput, mazewright } from "../support/command-line.ts";

const MAZE = "--size 5 --seed 1";

test.each(["bfs", "dfs", "dijkstra"])("--search %s gives the library's answer", async (search) => {
  const answer = JSON.parse((await mazewright(`maze solve ${MAZE} --search ${search} --format json`)).stdout);
  expect(answer).toEqual(solveMaze(generateMaze({ size: 5, seed: 1 }), { search }));
  expect(answer).toMatchObject({ cost: 12, search: search === "dijkstra" ? "uniform" : search });
  expectBadInput(await mazewright(`maze solve ${MAZE} --search ${search} --weight 2`), "--weight");
});

test.each(["maze solve", "maze --solution"])(
  "%s draws the partial way, and exits as out of limits",
  async (command) => {
    const { status, stdout } = await mazewright(`${command} ${MAZE} --max-depth 5 --partial`);
    expect(status).toBe(3);
    expect(stdout).toContain("| S * * * * |");
    expect(stdout).not.toContain("* G");
  },
);

test("a puzzle's report says where the exact search stopped, and what followed", async () => {
  const { stdout } = await mazewright("puzzle solve --tiles 8,6,7,0,4,5,2,3,1 --max-expanded 10");
  expect(stdout).toContain("stopped at its budget of 10 states, and a beam search followed");
  expect(stdout).toContain("Search: beam, with the heuristic beam-score");
});

test.each([`maze solve ${MAZE}`, "puzzle solve --seed 1"])("%s gives a trace only in JSON", async (command) => {
  for (const format of ["json", "jsonl"])
    expect((await mazewright(`${command} --trace 3 --format ${format}`)).stdout.match(/"event"/g)).toHaveLength(3);
  for (const format of ["txt", "csv"])
    expectBadInput(await mazewright(`${command} --trace 3 --format ${format}`), "--trace");
});
