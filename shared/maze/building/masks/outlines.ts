import { drawnOutlines } from "./drawn-outlines.ts";
import type { Mask } from "./mask.ts";
import type { OutlineName } from "./options.ts";
import { type Figure, type Outline, outlineMask, pathOutline } from "./path.ts";

function oval(centreX: number, centreY: number, radiusX: number, radiusY: number = radiusX): Figure {
  return (x, y) => {
    const [across, down] = [(x - centreX) / radiusX, (y - centreY) / radiusY];
    return across * across + down * down <= 1;
  };
}

/** Corners as `x,y x,y …`. A point is inside if a ray to its right crosses an odd number of edges. */
function polygon(text: string): Figure {
  const corners = text.split(" ").map((corner) => corner.split(",").map(Number));
  return (x, y) =>
    corners.reduce((inside, [fromX, fromY], i) => {
      const [toX, toY] = corners[(i + 1) % corners.length];
      return inside !== (fromY > y !== toY > y && x < fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY));
    }, false);
}

function union(...figures: Figure[]): Figure {
  return (x, y) => figures.some((figure) => figure(x, y));
}

function without(figure: Figure, hole: Figure): Figure {
  return (x, y) => figure(x, y) && !hole(x, y);
}

const figures = {
  heart: [100, 90, union(oval(27, 27, 27), oval(73, 27, 27), polygon("7,45 50,20 93,45 50,92"))],
  star: [100, 95, polygon("50,-3 65,30 103,35 75,61 82,98 50,79 18,98 25,61 -3,35 35,30")],
  disc: [100, 100, oval(50, 50, 50)],
  ring: [100, 100, without(oval(50, 50, 50), oval(50, 50, 22))],
  diamond: [100, 100, polygon("50,-1 101,50 50,101 -1,50")],
  moon: [72, 100, without(oval(50, 50, 50), oval(74, 50, 44))],
  tree: [
    80,
    100,
    polygon("40,-2 66,32 56,32 75,58 64,58 82,85 50,85 50,100 30,100 30,85 -2,85 16,58 5,58 24,32 14,32"),
  ],
  fish: [100, 60, without(union(oval(40, 30, 40, 30), polygon("66,30 100,2 100,58")), oval(20, 23, 5))],
} satisfies Record<string, Outline>;

/** Every built-in outline, as a figure or as SVG paths. */
export const outlines: Record<OutlineName, Outline | string[]> = { ...figures, ...drawnOutlines };

export function builtInMask(name: OutlineName): Mask {
  const outline = outlines[name];
  return outlineMask(isPaths(outline) ? pathOutline(outline) : outline, name);
}

function isPaths(outline: Outline | string[]): outline is string[] {
  return typeof outline[0] === "string";
}
