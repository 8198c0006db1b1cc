import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mazewright, scratchFolder } from "../support/command-line.ts";
import { findProgram } from "../support/environment.ts";
import { infoOf, pagesOf } from "../support/pictures.ts";
import { readGuide } from "./guides.ts";

test.runIf(findProgram(["pdftotext"], "the test of the guide to books"))(
  "the guide's file makes its book",
  async () => {
    const [guide, cwd] = [readGuide("puzzle-book.md"), scratchFolder()];
    writeFileSync(join(cwd, "book.json"), guide.match(/^```json\n(.*?)^```$/ms)[1]);
    expect(await mazewright(guide.match(/^mazewright (.*)/m)[1], { cwd })).toMatchObject({ status: 0, stderr: "" });
    const pdf = readFileSync(join(cwd, "book.pdf"));
    expect(infoOf(pdf)["Page size"]).toBe("432 x 648 pts");
    const text = pagesOf(pdf).join("");
    expect(text.match(/Maze \d+/g)).toHaveLength(2 * 100);
    expect(new Set(text.match(/Warm up|Round and round|Honeycombs/g)).size).toBe(3);
  },
);
