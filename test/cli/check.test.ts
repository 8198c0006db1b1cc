import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectBadInput, mazewright, scratchFolder } from "../support/command-line.ts";

const rowsOf = ({ stdout }) => stdout.match(/.+/g).map((line) => JSON.parse(line));

test.each([
  ["maze check --size 3 --seed 1-2 --moves RRDD", 0],
  ["maze check --size 3 --seed 1-2 --moves RRDD --blocked 1,0", 5],
  ["puzzle check --tiles 1,2,3,0,8,4,7,6,5 --moves right", 0],
  ["puzzle check --tiles 1,2,3,0,8,4,7,6,5 --moves up", 5],
])("%s exits with %i", async (command, status) => {
  const result = await mazewright(command);
  expect([result.status, JSON.parse(result.stdout).solved]).toEqual([status, status === 0]);
});

test("moves are needed, and come from one place", async () => {
  expectBadInput(await mazewright("maze check --seed 1"), "--moves is needed");
  expectBadInput(await mazewright("puzzle check --lines --moves U"), "each row brings its moves");
});

test.each(["maze", "puzzle"])("%s reads its own rows, and a bad one loses no other", async (kind) => {
  const made = await mazewright(`${kind} --size 3 --seed s --count 3`);
  const answers = rowsOf(await mazewright(`${kind} solve -`, { input: made.stdout }));
  const direct = rowsOf(await mazewright(`${kind} solve --size 3 --seed s --count 3`));
  expect(answers).toEqual(direct.map(({ seed, ...answer }, i) => ({ line: i + 1, ...answer })));

  const [first, second, third] = rowsOf(made);
  const rows = [{ ...first, moves: answers[0].moves }, second, { ...third, moves: "jump" }];
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "a.jsonl"), ['{"cut', ...rows.map((row) => JSON.stringify(row))].join("\r\n"));
  const checked = await mazewright(`${kind} check a.jsonl`, { cwd });
  expect(checked.status).toBe(2);
  expect(rowsOf(checked)).toMatchObject([
    { line: 1, error: { code: "bad-file" } },
    { line: 2, optimal: true },
    { line: 3, error: { message: 'Line 3: The row has no "moves".' } },
    { line: 4, firstBad: 0 },
  ]);
  const alone = await mazewright(`${kind} check -`, { input: JSON.stringify(rows[2], null, 2) });
  expect(alone.status).toBe(5);
  const odd = await mazewright(`${kind} check --lines`, { input: JSON.stringify({ ...rows[2], moves: 5 }) });
  expect(rowsOf(odd)[0].error.message).toBe(`Line 1: The row's "moves" must be a list or text, not 5.`);
});

test.each(["maze", "measure", "distances", "geometry"])("%s takes rows of mazes", async (command) => {
  const { stdout: input } = await mazewright("maze --size 3 --seed s --count 2");
  const single = JSON.parse((await mazewright(`${command} --size 3 --seed s-2 --format json`)).stdout);
  expect(rowsOf(await mazewright(`${command} --lines`, { input }))[1]).toEqual({ line: 2, ...single });
});

test("a drawing given as lines is not taken for comments", async () => {
  expect((await mazewright("maze solve --lines", { input: "#####\n#S G#\n#####" })).status).toBe(2);
});
