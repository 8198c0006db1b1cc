import { describe, expect, test } from "vitest";
import { fieldsOf, InputError } from "../../../shared/errors.ts";
import { generatePuzzle, parsePuzzle, solvePuzzle } from "../../../shared/puzzle/index.ts";

async function refusalOf(call) {
  const error = await Promise.resolve()
    .then(call)
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return error;
}

describe("errors as data", () => {
  test.each([
    ["# nothing", { code: "bad-file" }],
    ["3\n", { code: "bad-file", line: 1 }],
    ["1\n0", { code: "bad-file", line: 1 }],
    ["#\r\n3\r\n8 1 4\r\n3  3 0\r\n7 6 5", { code: "bad-file", line: 4, column: 4 }],
    ["\uFEFF8 y 4\n3 2 0\n7 6 5", { code: "bad-file", line: 1, column: 3 }],
    ["8,1,4; 3,2,0; 7,9,5", { code: "bad-file", line: 1, column: 17 }],
    ["2\n1 2\n3 0\n4 5", { code: "bad-file", line: 4, column: 1 }],
    ["8 1 4\n3 0\n7 6 5", { code: "bad-file", line: 2 }],
    ["[[1,2],[3,3]]", { code: "bad-file" }],
    ['{"version":1,"rows":2,"cols":2,"tiles":[1,2,3,3]}', { code: "bad-file" }],
    ["#\n33\n1 2 3", { code: "too-large", line: 2 }],
    ["1 ".repeat(2000), { code: "too-large", line: 1 }],
    [Array(33 * 33).fill(1), { code: "too-large" }],
  ])("a faulty file (%#)", async (file, fields) => {
    expect(fieldsOf(await refusalOf(() => parsePuzzle(file)))).toEqual(fields);
  });

  const large = generatePuzzle({ size: 32, seed: 1 });
  test.each([
    ["bad-value", "tiles", [1, 2, 0], (tiles) => generatePuzzle({ tiles })],
    ["bad-value", "tiles", [1, 2, 2, 0], (tiles) => generatePuzzle({ tiles })],
    ["bad-value", "goal", [1, 2, 0], (goal) => generatePuzzle({ goal })],
    ["bad-value", "goal", [1, 2, 3, 0], (goal) => parsePuzzle("8 1 4/3 2 0/7 6 5", { goal })],
    ["conflict", "shuffle", 5, (shuffle) => generatePuzzle({ tiles: [1, 2, 3, 0], shuffle })],
    ["conflict", "heuristic", "pattern", (heuristic) => solvePuzzle(large, { heuristic })],
    ["too-large", "states", true, (states) => solvePuzzle(large, { states })],
  ])("%s for %s %j", async (code, option, value, call) => {
    const error = await refusalOf(() => call(value));
    expect(fieldsOf(error)).toEqual({ code, option, value });
    expect(error.spelled((name) => `<${name}>`)).toMatch(new RegExp(`^<${option}> `));
  });

  test("an option at its default is never refused", async () => {
    const puzzle = generatePuzzle({ tiles: [1, 2, 3, 0], daily: false, unsolvable: false });
    expect(await solvePuzzle(puzzle, { search: "greedy", weight: 1, states: false })).toMatchObject({ length: 1 });
  });
});

/** Every array and object in a value, as often as it is reached. */
function objectsIn(value) {
  return typeof value === "object" && value !== null ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}

function spoil(value) {
  for (const object of objectsIn(value)) for (const key of Object.keys(object)) object[key] = -1;
}

describe("what is handed out is the caller's", () => {
  const tiles = [8, 1, 4, 3, 2, 0, 7, 6, 5];
  const goal = [1, 2, 3, 8, 0, 4, 7, 6, 5];
  const puzzle = generatePuzzle({ tiles, goal });

  test.each([
    ["a given board", generatePuzzle, [{ tiles: goal, goal }]],
    ["a board left at its goal", generatePuzzle, [{ shuffle: 0, seed: 1 }]],
    ["a list", parsePuzzle, [tiles, { goal }]],
    ["a stored form", parsePuzzle, [puzzle]],
    ["a stored form with another goal", parsePuzzle, [puzzle, { goal: tiles }]],
    ["a solution", solvePuzzle, [puzzle, { states: true }]],
    ["a failure", solvePuzzle, [puzzle, { maxG: 3 }]],
    ["an unsolvable answer", solvePuzzle, [generatePuzzle({ unsolvable: true, seed: 1 })]],
  ])("%s shares nothing with the arguments, itself or a later call", async (_, call, args) => {
    const result = await call(...args);
    const objects = [...new Set(objectsIn(args)), ...objectsIn(result)];
    expect(new Set(objects).size).toBe(objects.length);
    const before = structuredClone(result);
    spoil(result);
    expect(await call(...args)).toEqual(before);
  });

  test.each([
    [{ search: "astar", heuristic: "hamming", weight: 1.1 }, { size: 3, seed: 1 }, "astar"],
    [{ maxExpanded: 10 }, { size: 5, seed: 1 }, "beam"],
  ])("a running search with %j ignores changes to its puzzle, options and progress", async (search, board, name) => {
    const expected = await solvePuzzle(generatePuzzle(board), { ...search, states: true });
    const changing = generatePuzzle(board);
    const heard = new Set();
    const onProgress = (progress) => {
      heard.add(progress.search);
      spoil(progress);
    };
    const options = { ...search, states: true, onProgress };
    const running = solvePuzzle(changing, options);
    spoil([changing, options]);
    expect(await running).toEqual(expected);
    expect(heard).toContain(name);
  });
});
