import { describe, expect, test } from "vitest";
import { makeBook } from "../../../shared/export/index.ts";
import { generateMaze, measureMaze, parseMaze } from "../../../shared/index.ts";
import { findProgram } from "../../support/environment.ts";
import { SHAPES } from "../../support/mazes.ts";
import { infoOf, pagesOf, rowsOf } from "../../support/pictures.ts";

const hasPoppler = findProgram(["pdftotext"], "the tests of books");

const GIVEN = generateMaze({ seed: 1, size: 3 });

const book = (options) => makeBook({ seed: "b", size: 5, ...options });
const numbersOn = (page) => Array.from(page.matchAll(/Maze (\d+)/g), ([, number]) => Number(number));
const captionsOf = (pdf) =>
  Array.from(
    pagesOf(pdf)
      .join("")
      .matchAll(/Maze \d+(?: · (\w+))?\nseed (\S+) · score ([\d.]+)/g),
    (caption) => ({
      seed: caption[2],
      difficulty: caption[1],
      score: Number(caption[3]),
    }),
  );

describe.runIf(hasPoppler)("a book", () => {
  test("has by default 12 mazes on a page of A4 each, and one page of answers", async () => {
    const pdf = await makeBook();
    expect(infoOf(pdf)).toMatchObject({ Title: "Mazes", Pages: "13", "Page size": expect.stringContaining("(A4)") });
    const numbers = Array.from({ length: 12 }, (_, i) => i + 1);
    expect(pagesOf(pdf).map(numbersOn)).toEqual([...numbers.map((number) => [number]), numbers]);
  });

  test("can be on Letter", async () => {
    expect(infoOf(await book({ paper: "letter" }))["Page size"]).toBe("612 x 792 pts (letter)");
  });

  test.each([
    [2, "1,2 3,4 5,6 7"],
    [4, "1,2,3,4 5,6,7"],
    [6, "1,2,3,4,5,6 7"],
  ])("with perPage %d and no answers has the pages %s", async (perPage, pages) => {
    const pdf = await book({ count: 7, perPage, answers: false });
    expect(pagesOf(pdf).map(numbersOn).join(" ")).toBe(pages);
  });

  test("has its title and the page's number on every page, and the answers at the back", async () => {
    const pages = pagesOf(await book({ title: "Rainy day", count: 13, perPage: 6 }));
    expect(pages.map((page) => page.split("\n")[0])).toEqual([
      ...Array(3).fill("Rainy day"),
      ...Array(2).fill("Answers Rainy day"),
    ]);
    expect(pages.map((page) => page.match(/(\d+)\nMaze/)[1]).join(" ")).toBe("1 2 3 4 5");
  });

  test("gives the answers of large mazes more room", async () => {
    const pages = pagesOf(await book({ size: 160, count: 2 }));
    expect(pages.map(numbersOn)).toEqual([[1], [2], [1], [2]]);
  });

  test("gives maze n the seed <seed>-<n>, and prints its score", async () => {
    const captions = captionsOf(await book({ count: 3, size: 10 }));
    expect(captions.map(({ seed }) => seed)).toEqual(["b-1", "b-2", "b-3"]);
    for (const { seed, score } of captions) {
      expect(score.toFixed(1)).toBe(measureMaze(generateMaze({ seed, size: 10 })).difficulty.toFixed(1));
    }
  });

  test("rises by thirds from easy to hard", async () => {
    const captions = captionsOf(await book({ count: 6, size: 12, difficulty: "rising" }));
    expect(captions.map(({ difficulty }) => difficulty).join(" ")).toBe("easy easy medium medium hard hard");
    const [easy, medium, hard] = [0, 2, 4].map((i) => [captions[i].score, captions[i + 1].score]);
    expect(Math.max(...easy)).toBeLessThan(Math.min(...medium));
    expect(Math.max(...medium)).toBeLessThan(Math.min(...hard));
  });

  test("of two rises all the way", async () => {
    const captions = captionsOf(await book({ count: 2, difficulty: "rising" }));
    expect(captions.map(({ difficulty }) => difficulty)).toEqual(["easy", "hard"]);
  });

  test.each(SHAPES)("of %s mazes has no bitmaps, and embeds each font that it uses", async (shape) => {
    const pdf = await book({ shape, count: 1 });
    expect(rowsOf("pdfimages", pdf, "-list")).toEqual([]);
    const fonts = rowsOf("pdffonts", pdf).map((row) => row.match(/^(\S+)-\d+ .* Identity-H +yes /)?.[1]);
    expect(fonts.sort()).toEqual(["Roboto-Bold", "Roboto-Regular"]);
  });

  test.each(["Zoë’s Łódź mazes", "Λαβύρινθοι για παιδιά", "Лабіринти для дітей", "a) Tj (b \\ <c>", "Zoe\u0308"])(
    "sets the title %s",
    async (title) => {
      const pdf = await book({ title, count: 1 });
      expect([pagesOf(pdf)[0].split("\n")[0], infoOf(pdf).Title]).toEqual([title.normalize(), title.normalize()]);
    },
  );

  test("keeps a no-break space in the file's title", async () => {
    expect(infoOf(await book({ title: "Bravo\u00a0!", count: 1 })).Title).toBe("Bravo\u00a0!");
  });

  test("wraps a long title, and loses none of it", async () => {
    const title = "A winding way home ".repeat(10).trim();
    const [page] = pagesOf(await book({ title, count: 1 }));
    expect(page).not.toContain(title);
    expect(page.replaceAll("\n", " ")).toContain(title);
  });
});

test("the same options give the same bytes, whatever was made between", async () => {
  const first = await book({ count: 2 });
  expect(await book({ count: 2, title: "Другой" })).not.toEqual(first);
  expect(await book({ count: 2 })).toEqual(first);
});

test.each([
  [{ title: "Maze 迷路" }, 'title "Maze 迷路" has "迷" (U+8FF7)'],
  [{ title: "Fun 🙂" }, '"🙂" (U+1F642)'],
  [{ title: "two\nlines" }, "U+000A"],
  [{ seed: "מבוך" }, 'seed "מבוך" has "מ" (U+05DE)'],
  [{ maskText: "Aḃ", size: 40 }, 'maskText "Aḃ" has "ḃ" (U+1E03)'],
  [{ seed: "s".repeat(198) }, 'no room for "-12"'],
  [{ perPage: 3 }, "perPage must be 1, 2, 4 or 6"],
  [{ count: 0 }, "count must be"],
  [{ count: 1001 }, "count must be"],
  [{ paper: "6x9" }, "such as 6x9in"],
  [{ paper: "0.5x9in" }, "sides of 1 to 200 inches"],
  [{ margin: 18 }, "a length with a unit"],
  [{ gutter: "-1in" }, "a length with a unit"],
  [{ margin: "104mm" }, "no room for the mazes"],
  [{ margin: "9in", titlePage: true }, "no room for the mazes"],
  [{ subtitle: "More" }, "without titlePage"],
  [{ titlePage: true, author: "迷" }, 'author "迷" has'],
  [{ answers: false, answersPerPage: 4 }, "no answers"],
  [{ answersPerPage: 3 }, "1, 2, 4, 6, 9 or 12"],
  [{ labels: { anwsers: "x" } }, 'In labels: Unknown option "anwsers". Did you mean answers?'],
  [{ labels: { maze: "迷" } }, "U+8FF7"],
  [{ startIcon: "moose" }, "Did you mean mouse?"],
  [{ goalIcon: Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10, 1) }, "goalIcon: The PNG cannot be read"],
  [{ wallWidth: 200, size: 20 }, "less than a cell"],
  [{ size: undefined, rows: 5, sizeTo: 9 }, "with rows or cols"],
  [{ size: 2, count: 5, unique: true }, "after 4, only repeats came"],
  [{ sections: [] }, "a list of sections"],
  [{ sections: [{}, { seed: 1 }] }, 'In section 2: Unknown option "seed"'],
  [{ sections: [{ daily: true }] }, 'Unknown option "daily"'],
  [{ sections: [{ title: "迷" }] }, 'In section 1: title "迷" has'],
  [{ sections: [{ mazes: [GIVEN], count: 2 }] }, 'Unknown option "count"'],
  [{ sections: [{ mazes: [GIVEN, "#"] }] }, "In section 1: given maze 2:"],
  [{ sections: [{ mazes: [parseMaze("#####\n#S#G#\n#####")] }] }, "Maze 1 has no way"],
  [{ sections: [{ count: 1000 }, { count: 1 }] }, "The number of mazes is 1,001"],
  [{ perpage: 2 }, "perPage"],
  [{ count: 1000, size: 130 }, "the most allowed in a book is 16,777,216"],
])("a book of %j is refused", async (options, words) => {
  const outcome = await book(options).then(() => "a book", String);
  expect(outcome).toMatch(/^InputError: /);
  expect(outcome).toContain(words);
});
