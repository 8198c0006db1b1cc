import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generateMaze, InputError, solveMaze, toSvg, toText } from "../../../shared/index.ts";
import { pictureOptions } from "../../../shared/maze/drawing/options.ts";
import { textOptions } from "../../../shared/maze/drawing/text.ts";
import { mazeOptions } from "../../../shared/maze/options.ts";
import { mazeSearchOptions } from "../../../shared/maze/solving/options.ts";
import { wholeNumber, yesOrNo } from "../../../shared/options/kinds.ts";
import { readValue } from "../../../shared/options/read.ts";
import { forAll } from "../../support/arbitraries.ts";
import { expectRefusal } from "../../support/refusal.ts";

const maze = generateMaze({ size: 3, seed: 1 });

describe.each([
  ["generateMaze", mazeOptions, (options) => generateMaze(options)],
  ["solveMaze", mazeSearchOptions, (options) => solveMaze(maze, options)],
  ["toText", textOptions, (options) => toText(maze, options)],
  ["toSvg", pictureOptions, (options) => toSvg(maze, options)],
])("%s", (_, set, call) => {
  const names = Object.keys(set);

  test.each(names)("names %s, the value and what is allowed when it refuses one", (name) => {
    expectRefusal(() => call({ [name]: [[["odd"]]] }), name, "[[[", set[name].allowed);
  });

  test.each(names)("suggests %s for a slip", (name) => {
    const typed = `${name[0]}${name}`.toUpperCase();
    expectRefusal(() => call({ [typed]: 1 }), `"${typed}"`, `Did you mean ${name}?`);
  });

  test("lists its options for a name like none of them", () => {
    expectRefusal(() => call({ zzzzzz: 1 }), "zzzzzz", ...names);
  });

  test.each([[null], ["wilson"], [[]]])("refuses %j as its options", (options) => {
    expectRefusal(() => call(options), "must be an object");
  });

  test("throws nothing but InputError, whatever it is given", async () => {
    // A large number would be a good size, and slow.
    const anything = fc
      .anything({ withBigInt: true, maxDepth: 2 })
      .filter((value) => typeof value === "object" || !(Number(value) > 50));
    await forAll(fc.tuple(fc.constantFrom(...names), anything), ([name, value]) => {
      try {
        call({ [name]: value });
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
  });
});

test.each(["", " ", "0x10", "12px", "1,000", "Infinity", "1.5", true, null])("%j is not a whole number", (value) => {
  expectRefusal(() => readValue("count", wholeNumber(0), value), "count", "whole number");
});

test.each([
  ["", true],
  ["true", true],
  ["false", false],
])("the text %j is the boolean %s", (text, value) => {
  expect(readValue("flag", yesOrNo, text)).toBe(value);
});

test("a message stays one short line, whatever the value", () => {
  expect(() => generateMaze({ algo: "line\n".repeat(10_000) })).toThrow(/^.{1,400}$/);
});
