import { readdirSync, readFileSync } from "node:fs";
import { megabytesOf } from "./processes.ts";

// The tests' helpers have no types, so they are imported where the type checker does not follow.
const helper = (name: string) => import(`../test/support/${name}.ts`);
const bundling = await helper("bundle-worker");
const { startWorker } = await helper("worker");

export const bundleWorker: () => void = bundling.default;
export const BUNDLE: string = bundling.BUNDLE;

const CHILDREN = `/proc/${process.pid}/task/${process.pid}/children`;

/** Cloudflare compresses a reply outside the Worker, but Miniflare would do it in the process that is measured. */
export const IDENTITY = { "Accept-Encoding": "identity" };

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
