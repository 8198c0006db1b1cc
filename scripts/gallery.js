// Writes docs/gallery.md and its pictures. Run it as `npm run gallery`.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { generateMaze, toSvg } from "mazewright";
import { generators } from "../shared/maze/building/generators/index.ts";
import { OUTLINE_NAMES } from "../shared/maze/building/masks/options.ts";

/** @typedef {import("mazewright").MazeOptions} MazeOptions */

const DOCS = new URL("../docs/", import.meta.url);
const FOLDER = "images/gallery/";

/** A number or `true` alone would not say which option it is for. @param {object} options */
function nameOf(options) {
  const words = Object.entries(options).map(([name, value]) =>
    typeof value === "string" ? value : value === true ? name : name + value,
  );
  return words.join("-").toLowerCase();
}

/**
 * A table of pictures, each above the options that it does not share with the others.
 * @param {object[]} each
 * @param {MazeOptions} shared
 * @param {import("mazewright").PictureOptions} drawing
 */
function table(each, shared, drawing, columns = 4) {
  const cells = each.map((options) => {
    const { solution = drawing.solution, ...own } = /** @type {{ solution?: boolean }} */ (options);
    const query = Object.entries(options).map((pair) => pair.join("="));
    const file = `${FOLDER}${nameOf(options)}.svg`;
    writeFileSync(new URL(file, DOCS), toSvg(generateMaze({ seed: 1, ...shared, ...own }), { ...drawing, solution }));
    const picture = `<img src="${file}" width="${Math.floor(800 / columns)}" alt="A maze with ${query.join(", ")}">`;
    return `<td align="center">${picture}<br><code>${query.join("&amp;")}</code></td>`;
  });
  const rows = Array.from({ length: Math.ceil(cells.length / columns) }, (_, row) =>
    ["<tr>", ...cells.slice(row * columns, (row + 1) * columns), "</tr>"].join("\n"),
  );
  return ["<table>", ...rows, "</table>"].join("\n");
}

/** @type {(name: string, values: unknown[]) => object[]} */
const varying = (name, values) => values.map((value) => ({ [name]: value }));

rmSync(new URL(FOLDER, DOCS), { recursive: true, force: true });
mkdirSync(new URL(FOLDER, DOCS));

const shapes = [
  { shape: "square", size: 12 },
  { shape: "hex", rows: 13, cols: 11 },
  { shape: "triangle", rows: 10, cols: 17 },
  { shape: "circle", size: 8 },
];

const passages = [
  { weave: 1 },
  { wrap: "x" },
  { rooms: 4 },
  { rooms: 4, sparse: 0.7 },
  { bias: 0.8 },
  { bias: -0.8 },
  { straightness: 0.8 },
  { weave: 1, wrap: "y", rooms: 2 },
];

const hidden = { mask: "dinosaur", reveal: true };

const page = `# Gallery

\`npm run gallery\` writes this page. Every maze has \`seed=1\`.

## Algorithms

With \`shade\`, cells darken with their distance from the start, which shows each [algorithm](algorithms.md)'s texture.

${table(varying("algo", Object.keys(generators)), {}, { shade: true })}

## Shapes

${table(shapes, {}, { solution: true })}

## Passages

These are the [options for passages](mazes.md#passages), at \`size=14\`.

${table(passages, { size: 14 }, { solution: true })}

## Outlines

These are the built-in [masks](masks.md), with \`smooth\` and \`size=11\`.

${table(varying("mask", [...OUTLINE_NAMES]), { smooth: true, size: 11 }, {}, 6)}

## Names

${table([{ maskText: "Emma", smooth: true, rows: 18 }], {}, {}, 1)}

## Hidden pictures

With \`reveal\`, the solution paints the mask. These have \`size=36\`.

${table([hidden, { ...hidden, solution: true }], { size: 36 }, {}, 2)}

## Difficulty and loops

These have \`algo=wilson\`.

${table([...varying("difficulty", ["easy", "medium"]), { braid: 1 }], { algo: "wilson" }, { solution: true }, 3)}

\`expert\` moves the walls of a \`hard\` maze, so that more wrong turns lead deep. These have the default algorithm.

${table(varying("difficulty", ["hard", "expert"]), {}, { solution: true }, 2)}
`;

writeFileSync(new URL("gallery.md", DOCS), page);
