import { describe, expect, test } from "vitest";
import { solveImage } from "../../shared/image/solving/solve.ts";
import { generateMaze, solveMaze } from "../../shared/index.ts";
import { closedRooms, FORMATS, pictureOf, ROOMS } from "../support/picture-files.ts";
import { readPng } from "../support/pictures.ts";
import { post, urlOf, useApi } from "./api.ts";

const SOLUTION = "/v1/image/solution";
const square = generateMaze({ size: 6, seed: "picture" });
const round = generateMaze({ shape: "circle", size: 5, seed: "picture" });

const api = useApi();

describe.each(FORMATS)("a posted %s", (format) => {
  test("is solved on its pixels, and comes back with the way on it", async () => {
    const file = await pictureOf(round, format);
    const { json } = await api.ask(SOLUTION, post(file));
    expect(json).toEqual({ ...(await solveImage(file)), status: "solved" });
    const { headers, bytes } = await api.ask(`${SOLUTION}.png`, post(file));
    expect(headers["content-type"]).toBe("image/png");
    expect(readPng(bytes).at(...json.path[json.path.length >> 1])).toEqual([242, 113, 28, 255]);
  });

  test("is read as a maze", async () => {
    const { json } = await api.ask("/v1/maze/solution", post(await pictureOf(square, format)));
    expect(json.moves).toEqual(solveMaze(square).moves);
  });
});

test("no way is an answer, or a 422 where the way is to be drawn", async () => {
  const { json } = await api.ask(urlOf(SOLUTION, ROOMS), post(closedRooms()));
  expect(json).toEqual({ status: "unsolvable", start: [30, 30], goal: [70, 30], path: [] });
  expect((await api.problem(422, urlOf(`${SOLUTION}.png`, ROOMS), post(closedRooms()))).answer).toEqual(json);
});

test("asks for the ends of a picture that shows none, and refuses what is no picture", async () => {
  expect(await api.problem(400, SOLUTION, post(closedRooms()))).toMatchObject({ option: "start" });
  expect(await api.problem(400, SOLUTION, post("#S.G#"))).toMatchObject({ code: "bad-file" });
});

describe.each([
  [{ MAX_PIXELS: 12_000 }, /104×64.*6,000/],
  [{ MAX_WORK: 4_000_000 }, /work/],
])("with the ceiling %o", (vars, message) => {
  const small = useApi({ vars });

  test("a picture is refused", async () => {
    expect((await small.problem(400, urlOf(SOLUTION, ROOMS), post(closedRooms()))).detail).toMatch(message);
  });
});
