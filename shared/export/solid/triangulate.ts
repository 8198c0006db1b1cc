import {
  Clipper,
  ClipType,
  FillRule,
  type Path64,
  type Paths64,
  type Point64,
  type PolyPath64,
  PolyTree64,
} from "clipper2-ts";
import earcut from "earcut";

export type Triangle = [Point64, Point64, Point64];

/**
 * Fills polygons with anticlockwise triangles, which meet each other and the outlines edge to edge. `rings` must not cross, and
 * a point is inside if an odd number of them enclose it.
 */
export function triangulate(rings: Paths64): Triangle[] {
  const tree = new PolyTree64();
  Clipper.booleanOpWithPolyTree(ClipType.Union, rings, null, tree, FillRule.EvenOdd);
  const childrenOf = (node: PolyPath64): PolyPath64[] => Array.from({ length: node.count }, (_, i) => node.child(i));
  const fill = (outer: PolyPath64): Triangle[] => {
    const holes = childrenOf(outer);
    return fillPolygon([outer, ...holes].map(({ polygon }) => polygon as Path64)).concat(
      holes.flatMap(childrenOf).flatMap(fill),
    );
  };
  return splitAtJunctions(childrenOf(tree).flatMap(fill), rings);
}

function fillPolygon(rings: Paths64): Triangle[] {
  const points = rings.flat();
  let count = 0;
  const holeStarts = rings.slice(0, -1).map(({ length }) => (count += length));
  const indexes = earcut(
    points.flatMap(({ x, y }) => [x, y]),
    holeStarts,
  );
  return Array.from({ length: indexes.length / 3 }, (_, i): Triangle => {
    const [a, b, c] = [0, 1, 2].map((corner) => points[indexes[3 * i + corner]]);
    return cross(a, b, c) > 0 ? [a, b, c] : [a, c, b];
  });
}

/** Earcut skips points that lie in a line. An edge then runs past another triangle's corner, which is a leak in a mesh. */
function splitAtJunctions(triangles: Triangle[], rings: Paths64): Triangle[] {
  // Each edge should be there twice: in two triangles, or in a triangle and an outline.
  const single = new Map<string, [Point64, Point64]>();
  for (const corners of [...triangles, ...rings]) {
    corners.forEach((from, i) => {
      const to = corners[(i + 1) % corners.length];
      if (!single.delete(edgeKey(from, to))) single.set(edgeKey(from, to), [from, to]);
    });
  }
  const junctions = [...single.values()].flat();
  const split = (corners: Triangle): Triangle[] => {
    for (let i = 0; i < 3; i++) {
      const [a, b, c] = [0, 1, 2].map((corner) => corners[(i + corner) % 3]);
      const point = junctions.find((each) => isBetween(a, each, b));
      if (point) return [...split([a, point, c]), ...split([point, b, c])];
    }
    return [corners];
  };
  const hasSingleEdge = (corners: Triangle): boolean =>
    corners.some((from, i) => single.has(edgeKey(from, corners[(i + 1) % 3])));
  return triangles.flatMap((corners) => (hasSingleEdge(corners) ? split(corners) : [corners]));
}

/** The same in both directions. */
function edgeKey(one: Point64, other: Point64): string {
  const [a, b] = (one.x - other.x || one.y - other.y) < 0 ? [one, other] : [other, one];
  return `${a.x},${a.y},${b.x},${b.y}`;
}

function cross(a: Point64, b: Point64, c: Point64): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

function isBetween(a: Point64, point: Point64, b: Point64): boolean {
  return cross(a, point, b) === 0 && (point.x - a.x) * (b.x - point.x) + (point.y - a.y) * (b.y - point.y) > 0;
}
