import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseMaze, solveMaze } from "../../../../shared/index.ts";
import { root } from "../../../support/environment.ts";

const page = readFileSync(join(root, "docs/files.md"), "utf8");
const examples = [...page.matchAll(/(?:With `(\{.*\})`, t|T)his\stakes\s(\d+)\smoves.*:\n\n```text\n([^`]+)```/g)];

test("every drawing in docs/files.md says how many moves it takes", () => {
  expect(examples).toHaveLength(page.split("```text").length - 1);
});

test.each(examples.map(([, options = "{}", moves, text]) => [text, Number(moves), JSON.parse(options)]))(
  "%j takes %i moves",
  (text, moves, { walls, terrain, ...ends }) => {
    expect(solveMaze(parseMaze(text, { walls, terrain }), ends).length).toBe(moves);
  },
);
