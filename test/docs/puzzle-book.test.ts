import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mazewright, scratchFolder } from "../support/command-line.ts";
import { findProgram, root } from "../support/environment.ts";
import { infoOf, pagesOf } from "../support/pictures.ts";
import { commandsOf, readGuide } from "./guides.ts";

const guide = readGuide("puzzle-book.md");
const pathOf = (name) => join(root, "docs", "books", `${name}.json`);
const read = (name) => JSON.parse(readFileSync(pathOf(name), "utf8"));

test.runIf(findProgram(["pdftotext"], "the test of the guide to books")).each([
  ["animals", 87, 100],
  ["experts", 60, 78],
])("%s.json makes %i mazes on %i pages, with nothing that KDP would refuse", async (name, count, length) => {
  const [cwd, { title, subtitle, frontMatter, cycle = [] }] = [scratchFolder(), read(name)];
  copyFileSync(pathOf(name), join(cwd, `${name}.json`));
  const { command, output } = commandsOf(guide).find(({ command }) => command.includes(name));
  expect(await mazewright(command.replace("mazewright ", ""), { cwd })).toMatchObject({ status: 0, stderr: output });

  const pdf = readFileSync(join(cwd, `${name}.pdf`));
  expect(infoOf(pdf)).toMatchObject({ Pages: `${length}`, "Page size": "612 x 792 pts (letter)" });
  const pages = pagesOf(pdf);
  expect(pages[0]).toContain(title);
  expect(subtitle).toMatch(new RegExp(`^${count} `));
  expect(pages[1]).toContain("Copyright");
  expect(pages[2]).toContain(frontMatter[1].title);
  expect(pages.join("").match(/Maze \d+/g)).toHaveLength(2 * count);
  for (const [i, { prompt }] of cycle.entries()) expect(pages[3 + i]).toContain(prompt);
});

test("the guide quotes its file", () => {
  const [story, section] = Array.from(guide.matchAll(/^```json\n(.*?)^```$/gms), ([, text]) => JSON.parse(text));
  expect(read("animals").cycle).toContainEqual(story);
  expect(read("animals").sections).toContainEqual(section);
});
