import { describe, expect, test } from "vitest";
import { makeBook } from "../../../shared/export/index.ts";
import { generateMaze, measureMaze } from "../../../shared/index.ts";
import { findProgram } from "../../support/environment.ts";
import { wallsOf } from "../../support/mazes.ts";
import { infoOf, pagesOf, poppler, strokesOf } from "../../support/pictures.ts";

const hasPoppler = findProgram(["pdftotext"], "the tests of a book's options");

const book = (options) => makeBook({ seed: "b", size: 5, count: 1, ...options });
const pages = async (options) => pagesOf(await book(options));
const text = async (options) => (await pages({ answers: false, ...options })).join("");
const all = (words, pattern) => Array.from(words.matchAll(pattern), ([, found]) => found);
const seedsOf = (words) => all(words, /seed (\S+)/g);

describe.runIf(hasPoppler)("a book's paper", () => {
  test.each([
    [{ paper: "a3" }, [842, 1191]],
    [{ paper: "a5" }, [420, 595]],
    [{ paper: "legal" }, [612, 1008]],
    [{ paper: "6x9in" }, [432, 648]],
    [{ paper: "170 × 240 MM" }, [482, 680]],
    [{ paper: "9x6in" }, [648, 432]],
    [{ paper: "9x6in", orientation: "portrait" }, [432, 648]],
    [{ orientation: "landscape" }, [842, 595]],
    [{ orientation: "auto", size: undefined, rows: 5, cols: 12 }, [842, 595]],
    [{ orientation: "auto", size: undefined, rows: 12, cols: 5 }, [595, 842]],
  ])("of %j measures %j points on every page", async (options, size) => {
    const sizes = String(poppler("pdfinfo", await book(options), "-l", "2")).matchAll(/size: +([\d.]+) x ([\d.]+)/g);
    expect(Array.from(sizes, ([, ...sides]) => sides.map(Math.round))).toEqual([size, size]);
  });

  test("has its numbers at the outer edge if there is a gutter", async () => {
    const pdf = await book({ gutter: "5mm", count: 2, smallPrint: false, answers: false, labels: { maze: "" } });
    const [odd, even] = all(String(poppler("pdftotext", pdf, "-bbox")), /xMin="([\d.]+)".*>\d</g).map(Number);
    expect([odd > 530, even < 55]).toEqual([true, true]);
  });

  test("takes the walls' width and the colours", async () => {
    const pdf = await book({ wallWidth: 4, wallColor: "navy", solutionColor: "lime" });
    expect(strokesOf(pdf, 1)).toContainEqual({ width: expect.closeTo(3), color: [0, 0, 128] });
    expect(strokesOf(pdf, 2).map(({ color }) => color)).toContainEqual([0, 255, 0]);
  });
});

describe.runIf(hasPoppler)("a book's words", () => {
  test("can be left out, but for the difficulty", async () => {
    expect(await text({ smallPrint: false, difficulty: "hard" })).toBe("Mazes\n1\nMaze 1 · hard\n");
    expect(await text({ smallPrint: false, pageNumbers: false, title: "" })).toBe("Maze 1\n");
  });

  test("can be in another language", async () => {
    const labels = {
      maze: "Nº {n}",
      answers: "Solutions",
      easy: "facile",
      medium: "moyen",
      hard: "dur",
      seed: "graine",
    };
    const words = await text({ labels, title: "Jeux", count: 3, difficulty: "rising", answers: true });
    for (const part of ["Nº 1 · facile", "Nº 2 · moyen", "Nº 3 · dur", "graine b-3", "Solutions"]) {
      expect(words).toContain(part);
    }
    expect(words).not.toMatch(/Maze|Answers|easy|medium|hard|seed/);
  });

  test("fill a title page, which counts but shows no number", async () => {
    const pdf = await book({ titlePage: true, title: "Rain", subtitle: "(and) \\ shine", author: "The Club" });
    expect(pagesOf(pdf).slice(0, 2)).toEqual(["Rain\n(and) \\ shine\nThe Club\n", expect.stringMatching(/ 2\nMaze 1/)]);
    expect(infoOf(pdf).Author).toBe("The Club");
  });

  test("leave the back of the title and of each page of mazes blank, if single-sided", async () => {
    const printed = await pages({ singleSided: true, titlePage: true, count: 2, answersPerPage: 1 });
    expect(printed.map((page) => (page ? "x" : "-")).join("")).toBe("x-x-x-xx");
  });

  test.each([1, 2, 4, 6, 9, 12])("number %d answers to a page", async (answersPerPage) => {
    const key = (await pages({ count: 13, perPage: 6, answersPerPage })).slice(3);
    expect([key.length, all(key[0], /Maze (\d+)/g).length]).toEqual([Math.ceil(13 / answersPerPage), answersPerPage]);
  });
});

describe.runIf(hasPoppler)("a book's mazes", () => {
  test.each([
    [{ count: 4, size: 5, sizeTo: 10 }, "5 7 8 10"],
    [{ count: 3, size: 9, sizeTo: 4 }, "9 7 4"],
    [{ count: 1, size: 5, sizeTo: 10 }, "5"],
    [{ count: 2, sizeTo: 8, sections: [{}, { size: 6 }] }, "5 8 6 8"],
    [{ size: undefined, rows: 3, cols: 9, sections: [{ size: 6 }, {}] }, "6 9"],
  ])("with %j have the widths %s", async (options, widths) => {
    expect(all(await text(options), /cols (\d+)/g).join(" ")).toBe(widths);
  });

  test("are ordered by score within each section, and ties by seed", async () => {
    const scoreOf = (seed) => measureMaze(generateMaze({ seed, size: 3 })).difficulty;
    const sorted = (first) =>
      Array.from({ length: 12 }, (_, i) => `b-${first + i}`).sort((one, other) => scoreOf(one) - scoreOf(other));
    const words = await text({ order: "difficulty", unique: false, size: 3, count: 12, sections: [{}, {}] });
    expect(seedsOf(words)).toEqual([...sorted(1), ...sorted(13)]);
  });

  test("skip, if unique, just the seeds whose walls came before", async () => {
    const firstSeeds = new Map();
    for (let n = 1; firstSeeds.size < 24; n++) {
      const walls = JSON.stringify(wallsOf(generateMaze({ seed: `b-${n}`, size: 3 })));
      if (!firstSeeds.has(walls)) firstSeeds.set(walls, `b-${n}`);
    }
    const seeds = seedsOf(await text({ unique: true, size: 3, count: 12, sections: [{}, {}] }));
    expect(seeds).toEqual([...firstSeeds.values()]);
    expect(seeds.at(-1)).not.toBe("b-24");
  });

  test("come in sections, through which the seeds run on past given mazes", async () => {
    const mazes = [generateMaze({ seed: 1, size: 4 }), generateMaze({ seed: 2, shape: "hex" }).toJSON()];
    const sections = [
      { title: "First", count: 2, difficulty: "rising" },
      { title: "Mine", mazes, perPage: 1 },
      { shape: "circle" },
    ];
    const printed = await pages({ sections, perPage: 2, answers: false });
    expect(printed.map((page) => [page.split("\n")[0], ...all(page, /Maze (.*)/g), ...seedsOf(page)])).toEqual([
      ["First Mazes", "1 · easy", "2 · hard", "b-1", "b-2"],
      ["Mine Mazes", "3"],
      ["Mine Mazes", "4"],
      ["Mazes", "5", "b-3"],
    ]);
  });

  test("take a section's maskText in place of the book's mask", async () => {
    const words = await text({ size: undefined, mask: "heart", sections: [{ maskText: "HI" }] });
    expect([words.includes("maskText HI"), words.includes("heart")]).toEqual([true, false]);
  });
});
