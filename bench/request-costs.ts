import type { HostingPlan } from "./plans.ts";
import { hasProc } from "./processes.ts";
import type { Row } from "./table.ts";
import { median } from "./timing.ts";
import { bundleWorker, startWorkerd } from "./workerd.ts";
import { type Candidate, worstRequests } from "./worst-requests.ts";

/** The warm-up and the measurement each stop at a count or a time limit. Together they stay under the rate limit. */
const MOST_ROUNDS = 15;
const MOST_MS = 500;

interface Cost {
  name: string;
  first: number;
  warm: number;
}

/** For each route, the CPU time of its most expensive candidate. Every candidate's figures go to standard error. */
export async function* requestCosts(plan: HostingPlan): AsyncGenerator<Row> {
  if (!hasProc("the cost of each route")) return;
  bundleWorker();
  for (const [route, candidates] of Object.entries(worstRequests(plan.ceilings))) {
    const costs: Cost[] = [];
    for (const [name, candidate] of Object.entries(candidates)) {
      const { first, warm } = await measure(route, candidate, plan);
      console.error(`  ${route}, ${name}: ${warm.toFixed(1)} ms, and ${first.toFixed(1)} ms the first time`);
      costs.push({ name, first, warm });
    }
    const [worst] = costs.sort((a, b) => b.warm - a.warm);
    yield { work: `\`${route}\`: ${worst.name}`, ours: worst.warm, target: plan.cpu };
  }
}

/** Measures in a fresh Worker, which has no garbage, cached tables or rate-limit count from earlier requests. */
async function measure(route: string, { query = {}, body }: Candidate, plan: HostingPlan): Promise<Omit<Cost, "name">> {
  const [method, path] = route.split(" ");
  const worker = await startWorkerd({ vars: plan.ceilings });
  let round = 0;
  const ask = (): Promise<number> => {
    // The API ignores a tracking parameter, and a cache does not.
    const options = { ...query, ["seed" in query ? "seed" : "utm_id"]: round++ };
    return worker.cost(`${path}?${new URLSearchParams(options as Record<string, string>)}`, { method, body });
  };
  try {
    const nothing = median(await repeat(() => worker.cost(path, { method: "OPTIONS" }, 204)));
    const [first] = await repeat(ask);
    return { first: first - nothing, warm: Math.max(0, median(await repeat(ask)) - nothing) };
  } finally {
    await worker.stop();
  }
}

async function repeat(request: () => Promise<number>): Promise<number[]> {
  const costs: number[] = [];
  const end = performance.now() + MOST_MS;
  do costs.push(await request());
  while (costs.length < MOST_ROUNDS && performance.now() < end);
  return costs;
}
