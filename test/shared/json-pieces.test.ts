import * as fc from "fast-check";
import { expect, test } from "vitest";
import { jsonPieces, LazyList } from "../../shared/json-pieces.ts";

/** Every second array is made lazy, with its items in pieces of their own. */
function lazily(value, isLazy) {
  if (Array.isArray(value)) {
    const items = value.map((item) => lazily(item, !isLazy));
    return isLazy ? new LazyList(items.map(jsonPieces)) : items;
  }
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, lazily(member, !isLazy)]));
}

test("the pieces join to what JSON.stringify gives", async () => {
  const joinsRightly = fc.property(fc.jsonValue(), fc.boolean(), (value, isLazy) => {
    expect([...jsonPieces(lazily(value, isLazy))].join("")).toBe(JSON.stringify(value));
  });
  await fc.assert(joinsRightly, { seed: 1, numRuns: 300 });
});

test("an item is not made before it is asked for", () => {
  const made = [];
  const pieces = jsonPieces({ gone: undefined, list: LazyList.of([1, 2, 3], (item) => made.push(item)) });
  expect([1, 2, 3, 4].map(() => pieces.next().value).join("")).toBe('{"list":[1');
  expect(made).toEqual([1]);
});
