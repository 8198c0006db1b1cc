/**
 * The shapes as the manual describes them, worked out from plane geometry and with none of the library's code.
 * An edge has its `side`, the place `behind` it, its `length` and its `middle`, in cell widths from the top left.
 */

const ROOT_3 = Math.sqrt(3);
const TURN = 2 * Math.PI;

/** Two places are neighbours when their centres are `apart`. `sides` names the bearings, clockwise from up. */
const TILINGS = {
  square: {
    centre: ([x, y]) => [x + 0.5, y + 0.5],
    apart: 1,
    length: 1,
    sides: { 0: "up", 90: "right", 180: "down", 270: "left" },
  },
  hex: {
    centre: ([x, y]) => [x + 0.5 + (y & 1) / 2, 1 / ROOT_3 + (y * ROOT_3) / 2],
    apart: 1,
    length: 1 / ROOT_3,
    sides: { 30: "up-right", 90: "right", 150: "down-right", 210: "down-left", 270: "left", 330: "up-left" },
  },
  triangle: {
    centre: ([x, y]) => [0.75 * (x + 1), 0.75 * ROOT_3 * (y + ((x + y) & 1 ? 1 / 3 : 2 / 3))],
    apart: ROOT_3 / 2,
    length: 1.5,
    sides: { 0: "up", 60: "right", 120: "right", 180: "down", 240: "left", 300: "left" },
  },
};

export const between = ([x, y], [toX, toY]) => Math.hypot(toX - x, toY - y);

function polygonEdges({ centre, apart, length, sides }, [x, y]) {
  const here = centre([x, y]);
  const around = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [x + dx, y + dy]));
  return around
    .filter((place) => Math.abs(between(here, centre(place)) - apart) < 1e-9)
    .map((behind) => {
      const [dx, dy] = centre(behind).map((value, axis) => value - here[axis]);
      const bearing = (Math.round((360 * Math.atan2(dx, -dy)) / TURN) + 360) % 360;
      return { side: sides[bearing], behind, length, middle: [here[0] + dx / 2, here[1] + dy / 2] };
    });
}

export const ringLengths = (maze) => maze.toJSON().cells.map((row) => row.filter((cell) => cell !== null).length);

/** The radius of a ring's outer wall. */
export const radiusOf = (ring) => ring + 0.65;

function ringEdges(lengths, [x, y]) {
  const count = lengths[y];
  const rim = radiusOf(lengths.length - 1);
  const at = (radius, cells) => [
    rim + radius * Math.sin((TURN * cells) / count),
    rim - radius * Math.cos((TURN * cells) / count),
  ];
  const arc = (radius, from, cells) => ({
    length: (TURN * radius * cells) / count,
    middle: at(radius, from + cells / 2),
  });
  const spoke = (cells) => ({ length: 1, middle: at(radiusOf(y) - 0.5, cells) });

  const fan = (lengths[y + 1] ?? count) / count;
  const outer = Array.from({ length: fan }, (_, i) => ({
    side: `out-${i + 1}`,
    behind: [x * fan + i, y + 1],
    ...arc(radiusOf(y), x + i / fan, 1 / fan),
  }));
  if (y === 0) return outer;
  return [
    { side: "in", behind: [Math.floor((x * lengths[y - 1]) / count), y - 1], ...arc(radiusOf(y - 1), x, 1) },
    { side: "clockwise", behind: [(x + 1) % count, y], ...spoke(x + 1) },
    { side: "counterclockwise", behind: [(x + count - 1) % count, y], ...spoke(x) },
    ...outer,
  ];
}

/** Every edge of every cell. An `inner` one has a cell behind it. */
export function edgesOf(maze) {
  const cells = [...maze.allCells()];
  const present = new Set(cells.map(String));
  const lengths = ringLengths(maze);
  return cells.flatMap((cell) =>
    (maze.shape === "circle" ? ringEdges(lengths, cell) : polygonEdges(TILINGS[maze.shape], cell)).map((edge) => ({
      ...edge,
      cell,
      inner: present.has(String(edge.behind)),
    })),
  );
}

/** A maze's stored form with every inner wall taken out. */
export function withoutWalls(maze) {
  const stored = maze.toJSON();
  for (const { cell, side, inner } of edgesOf(maze)) {
    if (inner) stored.cells[cell[1]][cell[0]] |= 1 << stored.sides.indexOf(side);
  }
  return stored;
}
