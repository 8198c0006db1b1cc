import { type Combination, climb } from "../hill-climb.ts";
import { PAID } from "../plans.ts";
import { hasProc } from "../processes.ts";
import { type Request, requestAt, requestSpaces } from "../request-space.ts";
import type { Row } from "../table.ts";
import { bundleWorker, footprintOf } from "../workerd.ts";

/** Searches each route for the request that needs most memory. `MAZEWRIGHT_ROUTES`, a pattern, chooses among the routes. */
export default async function* workerMemory(): AsyncGenerator<Row> {
  if (!hasProc("the Worker's memory")) return;
  bundleWorker();
  const worst: { request: Request; megabytes: number }[] = [];
  let slowest = { work: "", ms: 0 };
  for (const [route, space] of Object.entries(requestSpaces(PAID.ceilings))) {
    if (!route.match(process.env.MAZEWRIGHT_ROUTES ?? "")) continue;
    const describe = (point: Combination): string => `\`${route}\`: ${Object.values(point).filter(Boolean).join(", ")}`;
    const { point, height } = await climb(space, async (point) => {
      const { megabytes, ms, statuses } = await footprintOf([requestAt(route, space, point)]);
      console.error(`  ${megabytes.toFixed(0)} MB, ${ms.toFixed(0)} ms, ${statuses}: ${describe(point)}`);
      if (ms > slowest.ms) slowest = { work: describe(point), ms };
      return megabytes;
    });
    const request = requestAt(route, space, point);
    worst.push({ request, megabytes: height });
    yield { work: describe(point), ours: height, unit: "MB", target: 80 };
    yield await together("four of them at once", Array(4).fill(request));
  }
  const four = worst.sort((a, b) => b.megabytes - a.megabytes).slice(0, 4);
  yield await together(
    "the four worst routes at once",
    four.map(({ request }) => request),
  );
  yield { work: `the slowest request, ${slowest.work}`, ours: slowest.ms, target: PAID.cpu };
}

async function together(work: string, requests: Request[]): Promise<Row> {
  const { megabytes, statuses } = await footprintOf(requests);
  return { work: `${work}, answered ${statuses.join(" ")}`, ours: megabytes, unit: "MB", target: 128 };
}
