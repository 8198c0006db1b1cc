import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeBook, makeTileset, toDxf, toPdf, toPng, toTiled } from "../../shared/export/index.ts";
import { generateMaze } from "../../shared/index.ts";
import { expectBadInput, mazewright, scratchFolder } from "../support/command-line.ts";

const SILENT_SUCCESS = { status: 0, stdout: "", stderr: "" };
const SHORT_BOOK = {
  ...SILENT_SUCCESS,
  stderr: expect.stringMatching(/^pages: (\d+)\nKDP needs at least 24 pages, and this book has \1\..*\n(KDP .*\n)*$/),
};

async function expectFile(folder, name, contents) {
  expect(readFileSync(join(folder, name)).equals(Buffer.from(await contents))).toBe(true);
}

test("stl and dxf have their own default lengths", async () => {
  const maze = generateMaze({ size: 3, seed: 1 });
  expect((await mazewright("maze --size 3 --seed 1 --format dxf")).stdout.trimEnd()).toBe(toDxf(maze).trimEnd());
  const { stdout } = await mazewright("maze --size 3 --seed 1 --format dxf --cell-size 20");
  expect(stdout.trimEnd()).toBe(toDxf(maze, { cellSize: 20 }).trimEnd());
  expect((await mazewright("maze --wall-height 3 --format svg")).stderr).toContain("--wall-height");
});

test("a book has the library's bytes", async () => {
  const cwd = scratchFolder();
  const flags = "--seed 1 --shape circle --size 4 --count 3 --per-page 2 --paper letter --title Лабиринты --no-answers";
  expect(await mazewright(`book --out book.pdf ${flags}`, { cwd })).toEqual(SHORT_BOOK);
  const options = { seed: 1, shape: "circle", size: 4, count: 3, perPage: 2, paper: "letter", title: "Лабиринты" };
  await expectFile(cwd, "book.pdf", makeBook({ ...options, answers: false }));
});

test("a book comes from a file or standard input, and flags override it", async () => {
  const cwd = scratchFolder();
  const file = { seed: 1, rows: 3, paper: "a5", answers: false, sections: [{ title: "Één", count: 2 }] };
  writeFileSync(join(cwd, "book.json"), `\ufeff${JSON.stringify(file)}`);
  expect(await mazewright("book book.json --out book.pdf", { cwd })).toEqual(SHORT_BOOK);
  await expectFile(cwd, "book.pdf", makeBook(file));

  const input = JSON.stringify(file);
  expect(await mazewright("book - --out book.pdf --size 4 --paper a4 --answers", { cwd, input })).toEqual(SHORT_BOOK);
  await expectFile(cwd, "book.pdf", makeBook({ ...file, rows: undefined, size: 4, paper: "a4", answers: true }));
});

test.each([
  ["[1]", "JSON object"],
  ['{"count": 2,}', "JSON"],
  ['{"perpage": 2}', "perpage"],
  [Buffer.from('{"title": "Zoë"}', "latin1"), "UTF-8"],
])("the book's file %s is refused", async (contents, words) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "book.json"), contents);
  expectBadInput(await mazewright("book book.json --out book.pdf", { cwd }), words);
});

test.each([
  [{ perPage: 3 }, "", 'In "book.json": perPage must be'],
  [{ perPgae: 2 }, "", 'In "book.json": Unknown option "perPgae". Did you mean perPage?'],
  [{ subtitle: "a" }, "", 'In "book.json": subtitle "a" cannot be used without titlePage.'],
  [{ sections: [{ perPage: 3 }] }, " --per-page 2", 'In "book.json": In section 1: perPage must be'],
  [{ count: 1 }, " --subtitle a", 'mazewright: --subtitle "a" cannot be used without --title-page.'],
  [{ titlePage: false }, " --subtitle a", 'without titlePage in "book.json".'],
])("an error in the book %j%s names what the user wrote", async (options, flags, words) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "book.json"), JSON.stringify(options));
  expectBadInput(await mazewright(`book book.json --out book.pdf${flags}`, { cwd }), words);
});

test("an icon comes from a PNG file", async () => {
  const cwd = scratchFolder();
  const goalIcon = await makeTileset();
  writeFileSync(join(cwd, "icon.png"), goalIcon);
  writeFileSync(join(cwd, "icon.txt"), "a cat");
  const book = (flags) => mazewright(`book --out book.pdf --seed 1 --count 1 ${flags}`, { cwd });
  expect(await book("--goal-icon-file icon.png")).toEqual(SHORT_BOOK);
  await expectFile(cwd, "book.pdf", makeBook({ seed: 1, count: 1, goalIcon }));
  expectBadInput(await book("--goal-icon-file icon.txt"), "is no PNG");
  expectBadInput(await book("--goal-icon-file icon.png --goal-icon cat"), "give one icon");
});

test.each([
  ["png", toPng],
  ["pdf", toPdf],
])("--out maze.%s has the library's bytes", async (extension, write) => {
  const cwd = scratchFolder();
  const flags = "--seed 1 --shape hex --size 4 --cell-size 30 --solution";
  expect(await mazewright(`maze --out maze.${extension} ${flags}`, { cwd })).toEqual(SILENT_SUCCESS);
  const maze = generateMaze({ seed: 1, shape: "hex", size: 4 });
  await expectFile(cwd, `maze.${extension}`, write(maze, { cellSize: 30, solution: true }));
});

test("a map gets its tileset beside it", async () => {
  const folder = scratchFolder();
  expect(await mazewright(["maze", "--seed", "1", "--solution", "--out", join(folder, "level.tmj")])).toEqual(
    SILENT_SUCCESS,
  );
  await expectFile(folder, "level.tmj", `${toTiled(generateMaze({ seed: 1 }), { solution: true })}\n`);
  await expectFile(folder, "tileset.png", makeTileset());
});

test("a tileset of the user's own is kept", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "tileset.png"), "my art");
  expect(await mazewright("maze --seed 1 --out level.tmj", { cwd })).toMatchObject({
    status: 0,
    stderr: "Kept tileset.png, which was there already.\n",
  });
  await expectFile(cwd, "tileset.png", "my art");
});

test.each([
  ["missing/book.pdf", "no such file or directory"],
  ["notes.txt/book.pdf", "not a directory"],
  [".", "it is a folder"],
])("a book for %s is refused before any maze is made", async (out, cause) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "notes.txt"), "");
  expect(await mazewright(`book --count 25 --size 3 --out ${out}`, { cwd })).toEqual({
    status: 2,
    stdout: "",
    stderr: `mazewright: Cannot write "${out}": ${cause}.\n`,
  });
});

test("a book that fails leaves the file that was there", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "book.pdf"), "the last book");
  expectBadInput(await mazewright("book --out book.pdf --title 迷", { cwd }), "U+8FF7");
  await expectFile(cwd, "book.pdf", "the last book");
});

test.each([
  ["book", "--out FILE"],
  ["book --out book.png", "must end in pdf"],
  ["book --out book.pdf --per-page 3", "--per-page must be 1, 2, 4 or 6"],
  ["book --out book.pdf --title 迷", "U+8FF7"],
  ["maze --out level.tmj --shape hex", "for square mazes"],
  ["maze --seed 1 --out maze.png --size 500", "--cell-size to 16 or less"],
])("%s is refused, and writes nothing", async (args, words) => {
  const cwd = scratchFolder();
  expectBadInput(await mazewright(args, { cwd }), words);
  expect(readdirSync(cwd)).toEqual([]);
});
