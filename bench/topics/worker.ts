import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { median } from "../statistics.ts";
import type { Row } from "../table.ts";
import { sideBySide } from "../timing.ts";
import { BUNDLE, bundleWorker, canWatchWorkerd, startWorkerd, type Workerd } from "../workerd.ts";

const IDLE_BUNDLE = `${BUNDLE}-idle`;
const CONNECTIONS = 8;
const LOAD_MS = 4000;

const agent = new Agent({ keepAlive: true });
let seed = 0;

/** With a new seed each time, so that no cache can answer. node:http adds less to both sides than `fetch` would. */
function askForMaze({ origin }: Workerd): Promise<void> {
  return new Promise((resolve, reject) => {
    get(`${origin}/v1/maze.svg?size=50&solution=true&seed=${seed++}`, { agent }, (reply) => {
      if (reply.statusCode === 200) reply.on("end", resolve).resume();
      else reject(new Error(`The Worker answered ${reply.statusCode}.`));
    }).on("error", reject);
  });
}

async function requestsASecond(worker: Workerd): Promise<number> {
  const [first, end] = [seed, performance.now() + LOAD_MS];
  const client = async (): Promise<void> => {
    while (performance.now() < end) await askForMaze(worker);
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, client));
  return ((seed - first) * 1000) / LOAD_MS;
}

/** The CPU time from workerd's start to its first reply. */
async function startUp(bundle: string): Promise<number> {
  const times: number[] = [];
  for (let i = 0; i < 7; i++) {
    const worker = await startWorkerd({ bundle });
    await worker.cost("/v1/puzzle.json?seed=1");
    times.push(worker.cpu());
    await worker.stop();
  }
  return median(times);
}

function gzippedKilobytes(extension: string): number {
  const files = readdirSync(BUNDLE).filter((name) => name.endsWith(extension));
  return files.reduce((sum, name) => sum + gzipSync(readFileSync(join(BUNDLE, name))).length, 0) / 1000;
}

export default async function* worker(): AsyncGenerator<Row> {
  if (!canWatchWorkerd("the Worker's speed")) return;
  bundleWorker();
  mkdirSync(IDLE_BUNDLE, { recursive: true });
  writeFileSync(join(IDLE_BUNDLE, "index.js"), 'export default { fetch: () => new Response("") };');

  const [real, idle] = [await startWorkerd(), await startWorkerd({ bundle: IDLE_BUNDLE })];
  const works = { ours: () => askForMaze(real), yardstick: () => askForMaze(idle) };
  const work = "`/v1/maze.svg`, 50×50 with its solution";
  yield {
    work: `${work}, against a route that does nothing`,
    ...(await sideBySide(works, { rounds: 1000, warmUps: 500 })),
    target: 1.75,
  };
  yield {
    work: "the same, under load",
    ours: await requestsASecond(real),
    yardstick: await requestsASecond(idle),
    unit: "a second",
  };
  await Promise.all([real.stop(), idle.stop()]);
  agent.destroy();

  yield { work: "the Worker's start-up", ours: (await startUp(BUNDLE)) - (await startUp(IDLE_BUNDLE)), target: 1000 };
  yield { work: "the Worker's code, gzipped", ours: gzippedKilobytes(".js"), unit: "kB" };
  yield { work: "its pattern tables, gzipped", ours: gzippedKilobytes(".bin"), unit: "kB" };
}
