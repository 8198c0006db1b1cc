import { expect, test } from "vitest";
import { useApi } from "./api.ts";

const api = useApi();

test.each([
  "/v1/maze.txt?shape=hex",
  "/v1/maze.csv?wrap=x",
  "/v1/maze.tmj?shape=circle&size=200",
  "/v1/maze.svg?maxG=5",
  "/v1/maze.svg?wallWidth=30",
  "/v1/maze.png?wallWidth=30",
  "/v1/maze.png?cellSize=1000",
  "/v1/maze.svg?solution&search=bfs&weight=2",
  "/v1/maze.svg?solution&blocked=99,99",
  "/v1/maze.pdf?title=Hello",
  "/v1/maze.pdf?wallWidth=30",
  "/v1/maze.txt?solution&heuristic=octile",
  "/v1/maze/distances?shape=hex&diagonal",
  "/v1/book.pdf?paper=a5&gutter=300mm",
  "/v1/maze.pdf?paper=a4&cellSize=5",
  "/v1/maze.pdf?paper=a4&title=迷",
  "/v1/maze.pdf?paper=a5&margin=74mm",
  "/v1/maze.json?size=512&start=600,0",
  "/v1/maze.json?size=300&mask=heart&start=0,0",
  "/v1/maze.json?size=513",
  "/v1/maze.json?size=4&goalDistance=16",
  "/v1/maze/solution?heuristic=octile",
  "/v1/maze/solution?cutCorners",
  "/v1/maze/solution?shape=hex&diagonal",
  "/v1/maze/distances?start=1,1;99,99",
  "/v1/maze/geometry?size=201",
  "/v1/book.pdf?title=迷",
  "/v1/book.pdf?paper=a5&margin=74mm",
  "/v1/book.pdf?size=200&count=2&start=300,0",
  "/v1/book.pdf?size=20&sizeTo=5&count=3&start=10,10",
  "/v1/book.pdf?count=201",
  "/v1/puzzle/solution?size=5&heuristic=pattern",
  "/v1/puzzle/solution?size=3&maxExpanded=60000000",
])("%s is refused before a redirect, for the fault that it has with a seed", async (path) => {
  const { code, option } = await api.problem(400, `${path}&seed=1`);
  for (const unseeded of [path, `${path}&daily`]) {
    const problem = await api.problem(400, unseeded);
    expect([problem.code, problem.option]).toEqual([code, option]);
  }
});

test.each([
  "/play?wallWidth=30",
  "/play?size=513",
  "/play?search=bfs&weight=2",
  "/embed?size=300&start=300,0",
  "/play/puzzle?size=5&heuristic=pattern",
  "/embed/puzzle?size=3&rows=4",
])("the page %s is refused at once", async (path) => {
  expect((await api.ask(path)).status).toBe(400);
});

test.each([
  "/v1/maze.svg?size=30&solution&blocked=20,20&start=25,25&partial",
  "/v1/maze.png?size=1&cellSize=1000",
  "/v1/maze.pdf?shape=circle&paper=a4&answers&title=Round",
  "/v1/maze.svg?shape=triangle&shade",
  "/v1/maze.svg?solution=false&blocked=99,99",
  "/v1/maze.svg?wrap=both&weave=0.5",
  "/v1/maze/distances?start=8,8;9,9",
  "/v1/maze/geometry?size=210&mask=heart",
  "/v1/book.pdf?count=12&perPage=4&unique&difficulty=rising&start=8,8",
  "/v1/book.pdf?count=2&maskText=HI&cols=40",
])("%s is sent on to a seed that serves it", async (path) => {
  const reply = await api.ask(path);
  expect(reply.status, reply.text).toBe(302);
  expect((await api.ask(reply.headers.location)).status).toBe(200);
});

test("a way within the limits is for the seed to decide", async () => {
  const reply = await api.ask("/v1/maze.svg?solution&maxG=1");
  expect(reply.status).toBe(302);
  await api.problem(422, reply.headers.location);
});

test.each([
  [422, "/v1/maze.svg?seed=1&solution&maxG=1"],
  [400, "/v1/maze.txt?seed=1&shape=hex"],
  [404, "/v1/oembed?url=nowhere"],
])("If-None-Match: * does not hide the %i of %s", async (status, path) => {
  await api.problem(status, path, { headers: { "If-None-Match": "*" } });
});

test.each(["/play", "/v1/maze.json", "/v1/maze/solution"])(
  "%s redirects to a seed that has a way as long as goalDistance",
  async (path) => {
    for (let i = 0; i < 10; i++) {
      const { status, headers } = await api.ask(`${path}?size=10&goalDistance=80`);
      expect([status, (await api.ask(headers.location)).status]).toEqual([302, 200]);
    }
  },
);
