import { readdirSync, readFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { hasProc } from "../processes.ts";
import type { Row } from "../table.ts";
import { sideBySide } from "../timing.ts";
import { BUNDLE, bundleWorker, startWorkerd, type Workerd } from "../workerd.ts";

const IDLE_BUNDLE = `${BUNDLE}-idle`;
const CONNECTIONS = 8;
const LOAD_MS = 4000;

const agent = new Agent({ keepAlive: true });
let seed = 0;

/** With a new seed each time, so that no cache can answer. */
const mazeUrl = ({ origin }: Workerd): string => `${origin}/v1/maze.svg?size=50&solution=true&seed=${seed++}`;

/** Reads a whole reply, and gives its status. */
type Client = (url: string) => Promise<number | undefined>;

/** The client's overhead is in both sides of a ratio, so two are tried: `fetch`, and the lighter node:http. */
const CLIENTS: Record<string, Client> = {
  async fetch(url) {
    // Cloudflare compresses a reply outside the Worker, but Miniflare would do it in the same process.
    const reply = await fetch(url, { headers: { "Accept-Encoding": "identity" } });
    await reply.arrayBuffer();
    return reply.status;
  },
  "node:http": (url) =>
    new Promise((resolve) => get(url, { agent }, (reply) => reply.on("end", () => resolve(reply.statusCode)).resume())),
};

/** A refusal, such as the rate limit's, is quick, and must not be timed as a maze. */
async function ask(worker: Workerd, client: Client): Promise<void> {
  const url = mazeUrl(worker);
  const status = await client(url);
  if (status !== 200) throw new Error(`${url} gave ${status}.`);
}

async function requestsASecond(worker: Workerd): Promise<number> {
  const [first, end] = [seed, performance.now() + LOAD_MS];
  const client = async (): Promise<void> => {
    while (performance.now() < end) await ask(worker, CLIENTS["node:http"]);
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, client));
  return ((seed - first) * 1000) / LOAD_MS;
}

/**
 * The CPU time from workerd's start to its first reply. The noise is larger than our part of it, so the minimum is
 * used.
 */
async function startUp(bundle: string): Promise<number> {
  const times: number[] = [];
  for (let i = 0; i < 11; i++) {
    const worker = await startWorkerd({ bundle });
    await worker.cost("/v1/maze.json?seed=1&size=2");
    times.push(worker.cpu());
    await worker.stop();
  }
  return Math.min(...times);
}

function gzippedKilobytes(extension: string): number {
  const files = readdirSync(BUNDLE).filter((name) => name.endsWith(extension));
  return files.reduce((sum, name) => sum + gzipSync(readFileSync(join(BUNDLE, name))).length, 0) / 1000;
}

export default async function* worker(): AsyncGenerator<Row> {
  if (!hasProc("the Worker's speed")) return;
  bundleWorker();
  const entryPoints = [fileURLToPath(new URL("../idle-worker.ts", import.meta.url))];
  await build({ entryPoints, bundle: true, format: "esm", outfile: join(IDLE_BUNDLE, "index.js") });

  const [real, idle] = [await startWorkerd(), await startWorkerd({ bundle: IDLE_BUNDLE })];
  for (const [name, client] of Object.entries(CLIENTS)) {
    const works = { ours: () => ask(real, client), yardstick: () => ask(idle, client) };
    const times = await sideBySide(works, { rounds: 1000, warmUps: 500 });
    yield { work: `a solved 50×50 SVG by ${name}, against a route that does nothing`, ...times, target: 1.75 };
  }
  yield {
    work: `the same over ${CONNECTIONS} connections`,
    ours: await requestsASecond(real),
    yardstick: await requestsASecond(idle),
    unit: "a second",
  };
  await Promise.all([real.stop(), idle.stop()]);
  agent.destroy();

  yield {
    work: "the Worker's start-up and first reply",
    ours: (await startUp(BUNDLE)) - (await startUp(IDLE_BUNDLE)),
    target: 1000,
  };
  yield { work: "the Worker's code, gzipped", ours: gzippedKilobytes(".js"), unit: "kB" };
  yield { work: "its pattern tables, gzipped", ours: gzippedKilobytes(".bin"), unit: "kB" };
}
