import { expect, test } from "vitest";
import { post, useApi } from "./api.ts";

const api = useApi();

test.each([
  ["/v1/maze/check?size=3&seed=1-2&moves=RRDD", undefined, { optimal: true, best: 4 }],
  ["/v1/maze/check?moves=right,up", "#######\n#S   G#\n#######", { firstBad: 1 }],
  ["/v1/puzzle/check?tiles=1,2,3,0,8,4,7,6,5&moves=RLR", undefined, { solved: true, optimal: false, best: 1 }],
  ["/v1/puzzle/check?moves=right", "1 2 3\n0 8 4\n7 6 5", { optimal: true }],
  ["/v1/puzzle/check?size=32&seed=1&shuffle=0&moves=", undefined, { solved: true }],
])("%s gives a verdict", async (path, body, json) => {
  expect(await api.ask(path, body && post(body))).toMatchObject({ status: 200, json });
});

test.each(["/v1/maze/check", "/v1/puzzle/check"])("%s needs moves before it redirects to a seed", async (path) => {
  expect(await api.problem(400, path, { redirect: "manual" })).toMatchObject({ option: "moves" });
});
