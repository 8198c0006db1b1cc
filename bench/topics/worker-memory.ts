import { HARDEST_4X4, type HeavyRequest, MOST_MEMORY, MOST_WORK } from "../heavy-requests.ts";
import { hasProc } from "../processes.ts";
import type { Row } from "../table.ts";
import { bundleWorker, IDENTITY, startWorkerd } from "../workerd.ts";

/** A local workerd has no memory limit, so without a cap V8 lets garbage pile up. Past the cap, workerd crashes. */
const HEAP_CAP = "--max-old-space-size=64 --max-semi-space-size=2";
const ISOLATE_MEGABYTES = 128;

/** The memory and CPU time of the heaviest requests. `MAZEWRIGHT_REQUESTS`, a pattern, chooses among them by name. */
export default async function* workerMemory(): AsyncGenerator<Row> {
  if (!hasProc("the Worker's memory")) return;
  bundleWorker();
  // The cap may slow this search, which would flatter the ratios.
  const uncapped = await startWorkerd();
  const yardstick = await uncapped.cost(HARDEST_4X4).finally(uncapped.stop);
  for (const [name, request] of Object.entries({ ...MOST_MEMORY, ...MOST_WORK })) {
    if (!name.match(process.env.MAZEWRIGHT_REQUESTS ?? "")) continue;
    for (const copies of name in MOST_MEMORY ? [1, 4] : [1]) {
      const { megabytes, ms, busy } = await measure(request, copies);
      const work = `${name}, ${copies} at once${busy > 0 ? `, 503 for ${busy}` : ""}`;
      console.error(`  ${work}: ${megabytes.toFixed(0)} MB, ${ms.toFixed(0)} ms`);
      if (copies === 1) yield { work: `${name}, against the hardest 4×4`, ours: ms, yardstick, target: 2 };
      yield { work, ours: megabytes, unit: "MB", target: ISOLATE_MEGABYTES };
    }
  }
}

interface Footprint {
  /** What the requests add to the peak memory of the process: heap, buffers, and all that is loaded on first use. */
  megabytes: number;
  /** Of CPU time. */
  ms: number;
  /** How many got a 503, because the others' replies held too much. */
  busy: number;
}

/** Sends copies of a request at once to a fresh Worker, each from another client. */
async function measure({ url, body, status = 200 }: HeavyRequest, copies: number): Promise<Footprint> {
  process.env.MINIFLARE_WORKERD_V8_FLAGS = HEAP_CAP;
  const worker = await startWorkerd();
  delete process.env.MINIFLARE_WORKERD_V8_FLAGS;
  let busy = 0;
  const send = async (_: unknown, client: number): Promise<void> => {
    const headers = { ...IDENTITY, "CF-Connecting-IP": `192.0.2.${client}` };
    const reply = await fetch(worker.origin + url, { method: body ? "POST" : "GET", body, headers });
    if (reply.status === 503) busy++;
    else if (reply.status !== status)
      throw new Error(`${url} gave ${reply.status}: ${(await reply.text()).slice(0, 300)}`);
    await reply.body?.pipeTo(new WritableStream());
  };
  try {
    await worker.cost("/v1/puzzle.json?seed=1");
    const before = { megabytes: worker.memory("VmRSS"), ms: worker.cpu() };
    await Promise.all(Array.from({ length: copies }, send));
    return { megabytes: worker.memory("VmHWM") - before.megabytes, ms: worker.cpu() - before.ms, busy };
  } finally {
    await worker.stop();
  }
}
