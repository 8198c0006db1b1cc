import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MazeWidget } from "../../widget/maze/element.ts";
import { PuzzleWidget } from "../../widget/puzzle/element.ts";
import { root } from "../support/environment.ts";

const { modules } = JSON.parse(readFileSync(join(root, "custom-elements.json"), "utf8"));

test.each([
  ["maze", MazeWidget],
  ["puzzle", PuzzleWidget],
])("custom-elements.json lists the attributes, properties and events of <%s-widget>", (thing, Element) => {
  const { attributes, members, events } = modules
    .flatMap(({ declarations }) => declarations)
    .find(({ tagName }) => tagName === `${thing}-widget`);
  const namesIn = (list) => list.map(({ name }) => name).sort();
  expect(Element.observedAttributes).toEqual(expect.arrayContaining(namesIn(attributes)));
  expect(namesIn(members)).toEqual(
    [...Element.elementProperties].flatMap(([name, { state }]) => (state ? [] : name)).sort(),
  );
  expect(namesIn(events)).toEqual(
    [...(thing === "maze" ? ["change"] : []), "complete", "error", "hint", "move", "ready", "restart", "solve"].map(
      (type) => `${thing}-${type}`,
    ),
  );
});
