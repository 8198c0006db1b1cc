// A set of a cell's sides is a byte, with bit `i` for side `i`.

export function hasSide(sides: number, side: number): boolean {
  return ((sides >> side) & 1) === 1;
}

/** The lowest side in a set. `sides &= sides - 1` removes that side, and the two together loop over a set. */
export function firstSide(sides: number): number {
  return 31 - Math.clz32(sides & -sides);
}

const COUNTS = new Uint8Array(256);
const MEMBERS = new Uint8Array(256 * 8);
for (let sides = 1; sides < 256; sides++) {
  for (let rest = sides; rest; rest &= rest - 1) MEMBERS[8 * sides + COUNTS[sides]++] = firstSide(rest);
}

export function countSides(sides: number): number {
  return COUNTS[sides];
}

/** The side at `index` in a set, counted from its lowest. */
export function nthSide(sides: number, index: number): number {
  return MEMBERS[8 * sides + index];
}
