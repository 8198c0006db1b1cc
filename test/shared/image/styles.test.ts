import jpeg from "jpeg-js";
import { expect, test } from "vitest";
import { parseMazeImage } from "../../../shared/image/index.ts";
import { generateMaze, parseMaze, solveMaze, toText } from "../../../shared/index.ts";
import { Random } from "../../../shared/random.ts";
import { wallsOf } from "../../support/mazes.ts";

const PALETTES = [
  { wall: [0, 0, 0], paper: [255, 255, 255] },
  { wall: [0, 0, 0], paper: [255, 255, 255] },
  { wall: [20, 40, 120], paper: [250, 240, 210] },
  { wall: [90, 90, 90], paper: [235, 235, 235] },
  { wall: [255, 255, 255], paper: [15, 15, 25], isLight: true },
];
const [GREEN, RED, ORANGE] = [
  [0, 190, 60],
  [230, 20, 20],
  [255, 160, 0],
];

function randomStyle(random) {
  const pick = (...choices) => choices[random.below(choices.length)];
  const sometimes = (times) => random.below(times) === 0;
  const isBlocks = random.coin();
  const passage = isBlocks ? pick(1, 2, 3, 4, 6, 7.5, 9, 12) : pick(7, 10, 12.5, 14, 20);
  const palette = pick(...PALETTES);
  const isRoomy = passage >= 6;
  const hasBorder = !isBlocks || palette.isLight || !sometimes(5);
  return {
    ...palette,
    isBlocks,
    passage,
    thickness: isBlocks ? passage : pick(1, 2, 3),
    hasBorder,
    margin: hasBorder ? pick(0, 1, 5, 12, Math.ceil(passage)) : 0,
    frame: hasBorder && sometimes(4) ? pick(1, 3, Math.ceil(passage)) : 0,
    title: hasBorder && isRoomy && sometimes(4) ? pick("text", "bar") : undefined,
    arrows: hasBorder && isRoomy && sometimes(4),
    marks: sometimes(3),
    solution: sometimes(3),
    watermark: sometimes(5),
    noise: pick(0, 0, 6, 12),
    quality: isRoomy && sometimes(4) ? pick(75, 90) : undefined,
  };
}

/** Paints a maze from its drawing in blocks. Returns the picture, and the maze that it shows. */
function paintMaze(maze, style, random) {
  const { wall, paper, passage, thickness, hasBorder, frame, title, arrows } = style;
  const cut = (list) => (hasBorder ? list : list.slice(1, -1));
  const rows = cut(toText(maze, { style: "blocks" }).replace(/[SG]/g, " ").split("\n").filter(Boolean)).map(cut);
  const lineAt = (i) => Math.round(Math.ceil(i / 2) * thickness + Math.floor(i / 2) * passage);
  const margin = Math.max(style.margin, frame ? 2 : 0, arrows ? Math.ceil(passage) + 2 : 0, title ? 3 : 0);
  const [left, top] = [frame + margin, frame + margin + (title ? 12 : 0)];
  const [width, height] = [lineAt(rows[0].length) + 2 * left, lineAt(rows.length) + top + left];
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  const fill = (x, y, w, h, color) => {
    for (let v = Math.round(y); v < Math.round(y + h); v++)
      for (let u = Math.round(x); u < Math.round(x + w); u++) data.set(color, 4 * (v * width + u));
  };
  /** Fills the blocks from one to another, but for `inset` pixels all round. */
  const fillBlocks = ([x, y], [toX, toY], color, inset = 0) => {
    const [u, v] = [lineAt(Math.min(x, toX)) + inset, lineAt(Math.min(y, toY)) + inset];
    fill(left + u, top + v, lineAt(Math.max(x, toX) + 1) - inset - u, lineAt(Math.max(y, toY) + 1) - inset - v, color);
  };

  fill(0, 0, width, height, wall);
  fill(frame, frame, width - 2 * frame, height - 2 * frame, paper);
  if (title === "bar") fill(0, 0, width, frame + 12, wall);
  for (let x = left + 4; title && x < width / 2; x += 5)
    fill(x, frame + 3, 1 + random.below(3), 4 + random.below(3), title === "bar" ? paper : wall);
  for (const [y, row] of rows.entries())
    for (const [x, block] of [...row].entries()) if (block === "#") fillBlocks([x, y], [x, y], wall);

  const way = solveMaze(maze).path.map((cell) => cell.map((i) => 2 * i + Number(hasBorder)));
  for (let i = 1; style.solution && i < way.length; i++)
    fillBlocks(way[i - 1], way[i], ORANGE, Math.floor(passage / 3));
  if (style.marks) {
    fillBlocks(way[0], way[0], GREEN, Math.floor(passage / 6));
    fillBlocks(way.at(-1), way.at(-1), RED, Math.floor(passage / 6));
  }
  for (const y of arrows ? [0, rows.length - 1] : []) {
    const middle = left + lineAt(rows[y].indexOf(" ")) + passage / 2;
    const from = y === 0 ? top - Math.floor(passage) : height - left;
    for (let i = 0; i < Math.floor(passage); i++) {
      const half = i < passage / 2 ? 0.5 : Math.max(0.5, 0.7 * (passage - i));
      fill(middle - half, from + i, 2 * half, 1, wall);
    }
  }
  for (let at = 0; at < data.length; at++) {
    const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)];
    if (at % 4 === 3) continue;
    if (style.watermark && (x + 2 * y) % 60 < 14) data[at] += 0.2 * (128 - data[at]);
    data[at] += random.below(2 * style.noise + 1) - style.noise;
  }

  const pixels = { width, height, data };
  const floor = rows.map((row) => row.replaceAll(" ", ".")).join("\n");
  return {
    picture: style.quality ? jpeg.encode(pixels, style.quality).data : pixels,
    shown: style.isBlocks ? parseMaze(floor, { walls: "#" }) : maze,
    marks: style.isBlocks ? [way[0], way.at(-1)] : [maze.start, ...maze.goals],
  };
}

test("a maze in any style is read as itself or refused, and nearly all are read", { tags: "large" }, async () => {
  const PICTURES = 500;
  const [misread, refused] = [[], []];
  for (let seed = 0; seed < PICTURES; seed++) {
    const random = new Random(`style ${seed}`);
    const style = randomStyle(random);
    const [rows, cols] = [3 + random.below(10), 3 + random.below(10)];
    const maze = generateMaze({
      rows,
      cols,
      seed,
      algo: random.coin() ? "prim" : undefined,
      braid: random.below(3) / 4,
    });
    const { picture, shown, marks } = paintMaze(maze, style, random);
    const read = await parseMazeImage(picture).catch((error) => error);
    const label = JSON.stringify({ seed, rows, cols, ...style });
    if (read instanceof Error) {
      expect(read.message, label).toContain("solveImage");
      refused.push(label);
      continue;
    }
    const ends = style.marks ? marks : style.hasBorder && [shown.start, ...shown.goals];
    const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
    if (!isSame(wallsOf(read), wallsOf(shown))) misread.push(`walls of ${label}`);
    else if (ends && !isSame([read.start, ...read.goals], ends)) misread.push(`ends of ${label}`);
  }
  expect(misread).toEqual([]);
  expect(refused.length, refused.join("\n")).toBeLessThanOrEqual(0.05 * PICTURES);
});
