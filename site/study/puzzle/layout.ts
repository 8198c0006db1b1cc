/** The leftmost and the rightmost x at each depth of a subtree, measured from its root. */
type Contour = { left: number; right: number }[];

/**
 * Lays out a tree: each parent is centred over its children, and nodes of one depth are at least 1 apart.
 * `parents[i]` is the parent of node i, and is below i. Node 0 is the root. Returns each node's x, of which the least is 0.
 */
export function layOutTree(parents: number[]): number[] {
  const children = parents.map((): number[] => []);
  for (let node = 1; node < parents.length; node++) children[parents[node]].push(node);

  // From the leaves up, find each node's x from its parent.
  const xs = parents.map(() => 0);
  const contours = new Map<number, Contour>();
  for (let node = parents.length - 1; node >= 0; node--) {
    const below: Contour = [];
    for (const child of children[node]) {
      const contour = contours.get(child) as Contour;
      contours.delete(child);
      const x = Math.max(
        0,
        ...below.slice(0, contour.length).map(({ right }, depth) => right + 1 - contour[depth].left),
      );
      for (const [depth, { left, right }] of contour.entries()) {
        below[depth] = { left: below[depth]?.left ?? left + x, right: right + x };
      }
      xs[child] = x;
    }
    const middle = (below[0]?.right ?? 0) / 2;
    for (const child of children[node]) xs[child] -= middle;
    const centred = below.map(({ left, right }) => ({ left: left - middle, right: right - middle }));
    contours.set(node, [{ left: 0, right: 0 }, ...centred]);
  }

  for (let node = 1; node < parents.length; node++) xs[node] += xs[parents[node]];
  const least = Math.min(...xs);
  return xs.map((x) => x - least);
}
