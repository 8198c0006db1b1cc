import { expect, test } from "vitest";
import { post, useApi } from "./api.ts";

const api = useApi();

test("a posted file is solved and converted with its terrain", async () => {
  const file = post("S~G\n...");
  expect((await api.ask("/v1/maze/solution?terrain=~:5", file)).json).toMatchObject({ cost: 4, length: 4 });
  expect((await api.ask("/v1/maze.json?terrain=~:5", file)).json.costs[0]).toEqual([1, 5, 1]);
  const digits = await api.ask("/v1/maze/solution?terrain=numbers&start=0,0&goal=2,0", post("131\n191\n111"));
  expect(digits.json).toMatchObject({ cost: 4, length: 2 });
});

test("terrain that is bad, or for no file, is a problem", async () => {
  const problem = await api.problem(400, "/v1/maze/solution?terrain=~:0", post("S~G"));
  expect(problem).toMatchObject({ code: "bad-value", option: "terrain" });
  expect(await api.problem(400, "/v1/maze.json?terrain=numbers")).toMatchObject({ code: "unknown-option" });
});
