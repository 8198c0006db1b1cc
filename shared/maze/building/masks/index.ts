import { least } from "../../../arrays.ts";
import { InputError, type Wording } from "../../../errors.ts";
import { readValue } from "../../../options/read.ts";
import { describeSize, type Size, type SizeOptions, settleSize } from "../../../options/size.ts";
import type { WorkBudget } from "../../../work-budget.ts";
import type { Ends } from "../../model/ends.ts";
import { Grid } from "../../model/grid.ts";
import type { Topology } from "../../model/topology/topology.ts";
import { cutOutSmooth } from "../../smooth/cut-out.ts";
import { hide } from "../reveal/index.ts";
import { settleIslands } from "./islands.ts";
import { letteringMask } from "./lettering.ts";
import type { CutOut, FittedMask, Mask } from "./mask.ts";
import { type MaskOptions, maskName } from "./options.ts";
import { builtInMask } from "./outlines.ts";
import { isPath, pathMask } from "./path.ts";
import { maskToText, textMask } from "./text.ts";

/** The cells that `mask` or `maskText` gives, if either is there. */
export function readMask(options: MaskOptions, budget?: WorkBudget): FittedMask | undefined {
  const mask = readOutline(options, budget);
  return mask && options.reveal ? hide(mask) : mask;
}

function readOutline(options: MaskOptions, budget?: WorkBudget): FittedMask | undefined {
  const mask = chooseMask(options, budget);
  return (
    mask && {
      sizeOn(topology, ceiling) {
        const size = topology.checkSize(fitMask(mask, topology, options), ceiling);
        checkLegible(mask, topology, size);
        return size;
      },
      cutOut(topology, size, work) {
        const { islands, smooth } = options;
        // The plain cells come first in any case, to refuse a mask that has none or is in several regions.
        const plain = cutOut(mask, topology, size, options);
        return smooth ? cutOutSmooth(mask, topology, size, islands, work) : plain;
      },
    }
  );
}

export function chooseMask(
  { mask, maskText }: { mask?: string; maskText?: string },
  work?: WorkBudget,
): Mask | undefined {
  if (maskText !== undefined) return letteringMask(maskText);
  if (mask === undefined) return undefined;
  if (isPath(mask)) return pathMask(mask, work);
  // A name has a letter other than x, which a row of a text mask cannot.
  const isName = /^\s*x*[a-wyz][^\r\n/]*$/i.test(mask.trimEnd());
  return isName ? builtInMask(readValue("mask", maskName, mask)) : textMask(mask);
}

/** The grid's size. If one side is given, the mask keeps its proportions on paper. If both are, it is stretched. */
function fitMask(mask: Mask, { spacing }: Topology, options: SizeOptions): Size {
  const { width, height, usualRows } = mask;
  const colsPerRow = (width / height) * spacing.rowHeight;
  const byRows = (rows: number): Size => ({ rows, cols: Math.max(1, Math.round(rows * colsPerRow)) });
  const byCols = (cols: number): Size => ({ rows: Math.max(1, Math.round(cols / colsPerRow)), cols });

  const { rows, cols } = settleSize(options, 0);
  if (options.size) return colsPerRow > 1 ? byCols(cols) : byRows(rows);
  if (options.rows) return options.cols ? { rows, cols } : byRows(rows);
  if (options.cols) return byCols(cols);
  return usualRows ? byRows(usualRows) : { rows: height, cols: width };
}

/** Refuses a size at which a word's letters would run together. */
function checkLegible(mask: Mask, topology: Topology, size: Size): void {
  if (!mask.leastRows) return;
  const smallest = fitMask(mask, topology, { rows: mask.leastRows });
  if (size.rows >= smallest.rows && size.cols >= smallest.cols) return;
  const message: Wording = (spell) =>
    `${spell("maskText")} cannot be read at ${describeSize(size)}. It needs at least ${describeSize(smallest)}, and chooses its own size if none is given.`;
  throw new InputError(message, { code: "conflict", option: "maskText", value: Object.values(mask.option)[0] });
}

/** The grid of the cells whose centres the mask covers, and the value of `mask` or `maskText` that gives it again. */
function cutOut(mask: Mask, topology: Topology, { rows, cols }: Size, { islands, reveal }: MaskOptions): CutOut {
  const { width, height, usualRows } = mask;
  const { stagger } = topology.spacing;
  const cells = new Uint8Array(rows * cols);
  const across = (x: number, y: number): number => ((x + (0.5 + (y % 2 ? stagger : -stagger) / 2)) * width) / cols;
  for (let y = 0; y < rows; y++) {
    const down = ((y + 0.5) * height) / rows;
    for (let x = 0; x < cols; x++) cells[y * cols + x] = +mask.covers(across(x, y), down);
  }
  const grid = new Grid(topology, { rows, cols }, cells);
  if (grid.cellCount === 0) {
    throw new InputError(`The mask leaves no cell at ${describeSize({ rows, cols })}. A cell is . in text.`, {
      option: "mask",
    });
  }

  // A text mask that was scaled down is reported at its new size, which keeps the maze's options short.
  const hasShrunk = !usualRows && width * height > rows * cols;
  const option = hasShrunk ? { mask: maskToText({ rows, cols }, (place) => cells[place] === 1) } : mask.option;
  // The way through a hidden picture joins its pieces itself.
  if (reveal && islands !== "drop") return { grid, option };
  // Islands in a built-in outline, a path or a word are no fault of the user's.
  const rule = usualRows && islands === "error" ? "bridge" : islands;
  const joined = settleIslands(grid, rule);
  const { letterAt } = mask;
  if (!letterAt) return { grid: joined, option };
  // A bridge is part of no letter.
  const letterCells = joined.cellsWhere((cell) => grid.present[cell]);
  return { grid: joined, option, ownEnds: endsOfWord(letterCells, (cell) => letterAt(across(...grid.placeOf(cell)))) };
}

function endsOfWord(cells: Int32Array, letterOf: (cell: number) => number): Ends {
  return { start: least(cells, letterOf), goals: [least(cells.toReversed(), (cell) => -letterOf(cell))] };
}
