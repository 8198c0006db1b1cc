import { traceDisc } from "../../drawing/markers.ts";
import type { Layer, Pen } from "../../drawing/picture.ts";
import type { Subject } from "../../maze/writers/subject.ts";

/** A grey disc of `radius` cells to lie under each end that has no arrow, whose mark alone would be lost among small cells. */
export function halosLayer({ geometry, start, goals, gaps }: Subject, radius: number): Layer {
  const withArrow = new Set(gaps.map(({ cell }) => cell));
  const trace = (pen: Pen): void => {
    for (const end of [start, ...goals]) if (!withArrow.has(end)) traceDisc(pen, geometry.centre(end), radius);
  };
  return { name: "halos", color: "#cccccc", trace };
}
