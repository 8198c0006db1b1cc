import { describe, expect, test } from "vitest";
import { makeBook, makeTileset, toPdf, toPng, toTiled } from "../../shared/export/index.ts";
import { generateMaze } from "../../shared/index.ts";
import { SHAPES } from "../support/mazes.ts";
import { readPng } from "../support/pictures.ts";
import { post, urlOf, useApi } from "./api.ts";

async function expectFile(reply, mediaType, contents) {
  const { status, headers, bytes } = await reply;
  expect([status, headers["content-type"]]).toEqual([200, mediaType]);
  expect(bytes.equals(Buffer.from(await contents))).toBe(true);
}

describe("with the ceilings of wrangler.toml", () => {
  const api = useApi();

  test.each(SHAPES)("a %s maze as PNG, PDF and book has the library's bytes", async (shape) => {
    const options = { shape, size: 6, seed: "w" };
    const drawing = { solution: true, shade: true, cellSize: 17 };
    const pages = { count: 3, perPage: 2, paper: "letter", title: "Λαβύρινθοι", difficulty: "rising" };
    const maze = generateMaze(options);
    await expectFile(api.ask(urlOf("/v1/maze.png", options, drawing)), "image/png", toPng(maze, drawing));
    await expectFile(api.ask(urlOf("/v1/maze.pdf", options, drawing)), "application/pdf", toPdf(maze, drawing));
    const book = makeBook({ ...options, ...pages });
    await expectFile(api.ask(urlOf("/v1/book.pdf", options, pages)), "application/pdf", book);
  });

  test.each([
    ["png", "image/png", toPng],
    ["pdf", "application/pdf", toPdf],
    ["tmj", "application/json", toTiled],
  ])("a posted maze is converted to %s", async (extension, mediaType, write) => {
    const maze = generateMaze({ size: 4, seed: 1 });
    const reply = api.ask(`/v1/maze.${extension}?solution`, post(JSON.stringify(maze)));
    await expectFile(reply, mediaType, write(maze, { solution: true }));
  });

  test("the site serves the tileset that a map names", async () => {
    const { json } = await api.ask("/v1/maze.tmj?seed=1");
    await expectFile(api.ask(`/${json.tilesets[0].image}`), "image/png", makeTileset());
  });

  test("a book without a seed is sent on to one", async () => {
    const { status, headers } = await api.ask("/v1/book.pdf?count=2");
    expect([status, headers.location]).toEqual([302, expect.stringMatching(/book\.pdf\?count=2&seed=\w+$/)]);
  });

  test("a maze on paper has the library's bytes", async () => {
    const sheet = { paper: "6x9in", title: "For Mia", startIcon: "cat", answers: true };
    const expected = toPdf(generateMaze({ seed: 1 }), sheet);
    await expectFile(api.ask(urlOf("/v1/maze.pdf", { seed: 1 }, sheet)), "application/pdf", expected);
  });

  test("a posted book has the library's bytes, and the query overrides it", async () => {
    const file = { seed: 1, title: "Old", rows: 3, sections: [{ count: 2 }, { mazes: [generateMaze({ seed: 2 })] }] };
    const expected = makeBook({ ...file, title: "New", rows: undefined, size: 4 });
    await expectFile(api.ask("/v1/book.pdf?title=New&size=4", post(JSON.stringify(file))), "application/pdf", expected);
  });

  test("sections and labels go in a query as JSON", async () => {
    const [sections, labels] = [[{ count: 1, size: 4 }], { maze: "No. {n}" }];
    const query = new URLSearchParams({ sections: JSON.stringify(sections), labels: JSON.stringify(labels) });
    await expectFile(
      api.ask(`/v1/book.pdf?seed=1&${query}`),
      "application/pdf",
      makeBook({ seed: 1, sections, labels }),
    );
  });

  test("a posted book without a seed gets a fresh one", async () => {
    const { status, headers } = await api.ask("/v1/book.pdf", post('{"count":1}'));
    expect([status, headers["cache-control"]]).toEqual([200, "no-store"]);
  });

  test.each([
    ["[]", "JSON object"],
    ['{"count":', "JSON"],
    ['{"cuont":2}', "Did you mean count?"],
    ['{"sections":[{"count":200},{"count":1}]}', "The number of mazes is 201"],
    ['{"sections":[{"count":2,"sizeTo":4000}]}', "In section 1"],
  ])("the posted book %s is refused", async (body, words) => {
    expect((await api.problem(400, "/v1/book.pdf", post(body))).detail).toContain(words);
  });

  test.each([
    ["/v1/book.pdf?count=201", "count is 201, and the most allowed here is 200"],
    ["/v1/book.pdf?count=200&size=37", "the most allowed in a book is 262,144"],
    ["/v1/book.pdf?seed=1&title=迷", '"迷" (U+8FF7)'],
    ["/v1/maze.png?size=200", "the most allowed is 4,194,304. Set cellSize to 10 or less"],
    ["/v1/maze.tmj?seed=1&shape=hex", "for square mazes"],
  ])("%s is refused", async (path, words) => {
    expect((await api.problem(400, path)).detail).toContain(words);
  });
});

describe("with low ceilings", () => {
  const api = useApi({ vars: { MAX_BOOK_CELLS: 100, MAX_BOOK_MAZES: 5, MAX_SIDE: 12, MAX_PIXELS: 10_000 } });

  test("a book's cells are those delivered, without the candidates for difficulty", async () => {
    expect((await api.ask("/v1/book.pdf?seed=1&size=5&count=4&difficulty=hard")).status).toBe(200);
    await api.problem(400, "/v1/book.pdf?seed=1&size=5&count=5");
  });

  const given = (count, size) => ({ mazes: Array(count).fill(generateMaze({ seed: 1, ...size })) });

  test("a book may fill its ceilings with sections and given mazes", async () => {
    const sections = [{ count: 2, size: 5 }, given(2, { size: 4 }), given(1, { rows: 3, cols: 6 })];
    expect((await api.ask("/v1/book.pdf?seed=1", post(JSON.stringify({ sections })))).status).toBe(200);
  });

  test.each([
    [
      "cells of all sections",
      [
        { count: 3, size: 5 },
        { count: 2, size: 4 },
      ],
      "is 107",
    ],
    ["cells of growing mazes", [{ count: 3, size: 4, sizeTo: 8 }], "is 116"],
    ["cells of given mazes", [{ count: 1, size: 2 }, given(4, { size: 5 })], "is 104"],
    ["number of given mazes", [{ count: 3, size: 2 }, given(3, { size: 2 })], "The number of mazes is 6"],
    ["side of a given maze", [given(1, { rows: 2, cols: 13 })], "12"],
  ])("the ceilings cover the %s", async (_, sections, words) => {
    expect((await api.problem(400, "/v1/book.pdf?seed=1", post(JSON.stringify({ sections })))).detail).toContain(words);
  });

  test("a PNG may have just as many pixels as the ceiling, whether its maze is generated or posted", async () => {
    expect(readPng((await api.ask("/v1/maze.png?seed=1&size=4")).bytes)).toMatchObject({ width: 100, height: 100 });
    await api.problem(400, "/v1/maze.png?seed=1&size=4&cellSize=21");
    await api.problem(400, "/v1/maze.png", post(JSON.stringify(generateMaze({ size: 5 }))));
  });
});
