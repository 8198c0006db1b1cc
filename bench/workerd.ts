import { readdirSync, readFileSync } from "node:fs";
import { megabytesOf } from "./processes.ts";
import type { Request } from "./request-space.ts";

// The tests' helpers have no types, so they are imported where the type checker does not follow.
const helper = (name: string) => import(`../test/support/${name}.ts`);
const bundling = await helper("bundle-worker");
const { startWorker } = await helper("worker");

export const bundleWorker: () => void = bundling.default;
export const BUNDLE: string = bundling.BUNDLE;

const CHILDREN = `/proc/${process.pid}/task/${process.pid}/children`;

/** Cloudflare compresses a reply outside the Worker, but Miniflare would do it in the process that is measured. */
const IDENTITY = { "Accept-Encoding": "identity" };

export interface Workerd {
  origin: string;
  /** The milliseconds of CPU that the process has used, on all its threads. */
  cpu(): number;
  /** In MB: what the process holds now, or the most that it has held. */
  memory(field: "VmRSS" | "VmHWM"): number;
  /** The milliseconds of CPU that a request takes. Any status but the one expected is an error. */
  cost(path: string, init?: RequestInit, status?: number): Promise<number>;
  stop(): Promise<void>;
}

/** Takes the settings of the tests' `startWorker`. */
export async function startWorkerd(settings: object = {}): Promise<Workerd> {
  const { origin, fetch, stop } = await startWorker(settings);
  const children = readFileSync(CHILDREN, "utf8").trim().split(" ");
  const pid = children.findLast((child) => readFileSync(`/proc/${child}/comm`, "utf8").startsWith("workerd"));

  // schedstat counts nanoseconds, where stat counts ticks of 10 ms.
  const cpuOf = (thread: string): number =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"), 10) / 1e6;
  const cpu = (): number => readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + cpuOf(thread), 0);

  const memory = (field: "VmRSS" | "VmHWM"): number => megabytesOf(String(pid), field);

  async function cost(path: string, init: RequestInit = {}, status = 200): Promise<number> {
    const before = cpu();
    const reply: Response = await fetch(path, { ...init, headers: IDENTITY });
    const body = await reply.blob();
    if (reply.status !== status) throw new Error(`${path} gave ${reply.status}: ${await body.slice(0, 300).text()}`);
    // The kernel brings a thread's count up to date when it goes to sleep.
    await new Promise((resume) => setTimeout(resume, 2));
    return cpu() - before;
  }

  return { origin, cpu, memory, cost, stop };
}

interface Footprint {
  megabytes: number;
  ms: number;
  statuses: number[];
}

/** What some requests at once add to the peak memory of a fresh Worker, with all that it loads on first use, and their CPU time. */
export async function footprintOf(requests: Request[]): Promise<Footprint> {
  const worker = await startWorkerd();
  const send = async ({ method, path, query, body }: Request): Promise<number> => {
    const url = `${worker.origin}${path}?${new URLSearchParams(query as Record<string, string>)}`;
    const reply = await fetch(url, { method, body, headers: IDENTITY });
    await reply.body?.pipeTo(new WritableStream());
    return reply.status;
  };
  try {
    await worker.cost("/v1/puzzle.json?seed=1");
    const before = { megabytes: worker.memory("VmRSS"), ms: worker.cpu() };
    const statuses = await Promise.all(requests.map(send));
    return { megabytes: worker.memory("VmHWM") - before.megabytes, ms: worker.cpu() - before.ms, statuses };
  } finally {
    await worker.stop();
  }
}
