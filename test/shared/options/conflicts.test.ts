import { expect, test } from "vitest";
import { bookOptions } from "../../../shared/export/book/options.ts";
import { mazeOptions } from "../../../shared/maze/options.ts";
import { mazeSearchOptions } from "../../../shared/maze/solving/options.ts";
import { checkConflicts } from "../../../shared/options/conflicts.ts";
import { readOptions } from "../../../shared/options/read.ts";
import { puzzleOptions } from "../../../shared/puzzle/options.ts";
import { ruledOut } from "../../../site/common/rules.ts";

const check = (given) => checkConflicts(mazeOptions, readOptions(mazeOptions, given));

test.each([
  [{ roomSize: 3 }, "roomSize 3 cannot be used without rooms."],
  [{ size: 3, cols: 4 }, "cols 4 cannot be used with size: give it alone, or rows and cols."],
  [{ shape: "hex", bias: 1 }, "bias 1 cannot be used with shape hex: it is for square cells."],
  [{ algo: "prim", pick: "oldest" }, 'pick "oldest" cannot be used with algo prim. Use growing-tree.'],
  [
    { wrap: "y", ends: "top-bottom" },
    'ends "top-bottom" cannot be used with wrap y: an edge that wraps is no outline.',
  ],
])("%o is refused", (given, message) => {
  expect(() => check(given)).toThrow(message);
});

test.each([
  { shape: "hex", bias: 0, roomSize: 5 },
  { wrap: "y", ends: "left-right" },
  { rooms: 1, roomSize: 3 },
])("%o is allowed", (given) => {
  expect(() => check(given)).not.toThrow();
});

test.each(Object.entries({ mazeOptions, mazeSearchOptions, bookOptions, puzzleOptions }))(
  "the conflicts of %s name only options and values that exist",
  (_, set) => {
    for (const option of Object.values(set)) {
      const { needs, insteadOf = [], excludes = [] } = option;
      const named = [...(needs?.anyOf ?? []), ...insteadOf, ...excludes.flatMap(({ options }) => options)];
      expect(Object.keys(set)).toEqual(expect.arrayContaining(named));
      for (const { when = [], options, values = [] } of excludes) {
        expect(option.json.enum ?? [true, false]).toEqual(expect.arrayContaining(when));
        for (const name of options) expect(set[name].json.enum ?? []).toEqual(expect.arrayContaining(values));
      }
    }
  },
);

test("the site greys out what is ruled out, given or not, but nothing because of an option that it put aside", () => {
  const reasons = ruledOut(mazeOptions, { shape: "hex", wrap: "x", ends: "left-right" });
  expect(Object.keys(reasons).sort()).toEqual([
    "bias",
    "islands",
    "pick",
    "reveal",
    "roomSize",
    "rooms",
    "smooth",
    "weave",
    "wrap",
  ]);
  expect(reasons.wrap).toBe("Cannot be used with shape hex: it is for square cells.");
  expect(Object.keys(ruledOut(mazeOptions, { algo: "unicursal", rooms: "2", roomSize: "3" }))).toContain("roomSize");
});
