import { nothing, type SVGTemplateResult, svg } from "lit";
import { geometryOf } from "../../../shared/maze/drawing/geometry/index.ts";
import type { Cell } from "../../../shared/maze/model/cell.ts";
import type { Grid } from "../../../shared/maze/model/grid.ts";
import { OVERLAY_UNIT, overlayPath } from "../../../widget/maze/overlay.ts";
import { cellTracer } from "../../../widget/maze/replay/scene.ts";
import type { Entry, Lists } from "../steps.ts";

/** In a maze wider or taller than this many cells, numbers would be too small to read. */
const MOST_NUMBERED = 25;

/** Draws a step on the maze: the three lists, each cell's f, and a path. */
export function renderOverlay(
  grid: Grid,
  lists: Lists<Cell>,
  path: Cell[],
  pointed: Cell | undefined,
): SVGTemplateResult {
  const geometry = geometryOf(grid);
  const centre = ([x, y]: Cell): number[] => {
    const point = geometry.centre(grid.cellAt(x, y));
    return [point.x * OVERLAY_UNIT, point.y * OVERLAY_UNIT];
  };
  const outline = (cells: (Cell | undefined)[]): string =>
    overlayPath((pen) =>
      cellTracer(grid)(
        pen,
        cells.flatMap((cell) => (cell ? grid.cellAt(...cell) : [])).filter((cell) => cell >= 0),
      ),
    );
  // A cell that is on several lists shows as open, or else as closed.
  const shown = [
    ...new Map([...lists.cut, ...lists.closed, ...lists.open.toReversed()].map((entry) => [entry.key, entry])).values(),
  ];
  const area = (event: string): SVGTemplateResult =>
    svg`<path part="study-${event}" d=${outline(shown.filter((entry) => entry.event === event).map(({ state }) => state))} />`;
  const score = ({ state, f }: Entry<Cell>): SVGTemplateResult =>
    svg`<text part="study-score" transform="translate(${centre(state).join(" ")}) scale(${2 * geometry.room})">${Math.round(10 * f) / 10}</text>`;
  // A move over an edge that wraps is left out, or it would cross the whole maze.
  const way = path.map((cell, i) => {
    const [to, from] = [centre(cell), centre(path[i - 1] ?? cell)];
    const isJump = Math.hypot(to[0] - from[0], to[1] - from[1]) > 2.5 * OVERLAY_UNIT;
    return `${i > 0 && !isJump ? "L" : "M"}${to}`;
  });
  return svg`${["close", "open", "cut"].map(area)}
    <path part="study-way" stroke-width=${Math.max(3, geometry.width / 8)} d=${way.join("")} />
    <path part="study-next" d=${outline([lists.next?.state])} />
    <path part="study-pointed" d=${outline([pointed])} />
    ${Math.max(geometry.width, geometry.height) <= MOST_NUMBERED ? shown.map(score) : nothing}`;
}
