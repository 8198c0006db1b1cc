import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readOptions } from "../../shared/options/read.ts";
import { chooseStrategy, puzzleSearchOptions } from "../../shared/puzzle/solving/strategy.ts";
import { mazewright } from "../support/command-line.ts";
import { root } from "../support/environment.ts";

const page = (name) => readFileSync(join(root, "docs", name), "utf8");
const examples = [...page("limits.md").matchAll(/^\$ mazewright (.+)\n([^…\n]+)/gm)].map((match) => match.slice(1));

test.each(examples)("limits.md shows what %s prints", { tags: "large" }, async (command, output) => {
  expect((await mazewright(command)).stdout.slice(0, output.length)).toBe(output);
});

test("puzzles.md lists the default budgets", () => {
  const table = page("puzzles.md").split("## Budgets")[1].match(/^\|.*/gm);
  const [[, , ...sizes], , ...rows] = table.map((line) => line.split(/ *\| */).slice(1, -1));
  expect(rows).toHaveLength(6);
  for (const [searches, others, ...budgets] of rows) {
    for (const search of searches.match(/\w+/g)) {
      for (const other of others ? [{ maxH: 50 }, { weight: 2 }] : [{}]) {
        const options = readOptions(puzzleSearchOptions, { search, ...other });
        const actual = sizes.map((size) => {
          const [rows, cols] = size.split("×").map(Number);
          return chooseStrategy({ rows, cols }, options).maxExpanded.toLocaleString("en");
        });
        expect(budgets, `${search} ${others}`).toEqual(actual);
      }
    }
  }
});
