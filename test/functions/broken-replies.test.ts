import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { startWorker } from "../support/worker.ts";

const bundle = mkdtempSync(join(tmpdir(), "faulty-worker-"));
let worker = null;

beforeAll(() => {
  const entryPoints = [join(import.meta.dirname, "faulty-worker.ts")];
  return build({ entryPoints, bundle: true, format: "esm", external: ["node:*"], outfile: join(bundle, "index.js") });
});
afterAll(() => rmSync(bundle, { recursive: true }));
beforeEach(async () => {
  worker = await startWorker({ bundle, assets: undefined, compatibilityFlags: ["nodejs_als"] });
});
afterEach(() => worker.stop());

const textOf = async (path) => (await worker.fetch(path)).text();

describe.each(["identity", "gzip"])("with the encoding %s", (encoding) => {
  const open = (path, headers = {}) => worker.fetch(path, { headers: { "Accept-Encoding": encoding, ...headers } });
  const statusOf = async (path) => {
    const reply = await open(path);
    await reply.arrayBuffer();
    return reply.status;
  };

  test("a fault part way through a reply is logged, breaks the download and frees its memory", async () => {
    await expect((await open("/broken")).text()).rejects.toThrow("terminated");
    expect(JSON.parse(await textOf("/log"))).toEqual(["Error: The writer broke."]);
    expect(await statusOf("/long")).toBe(200);
  });

  test("a client that stops reading is cut off in the end, which is no fault to log", async () => {
    const stalled = await open("/endless", { Speed: "600" });
    await expect.poll(() => statusOf("/long")).toBe(200);
    await expect(stalled.text()).rejects.toThrow("terminated");
    expect(await textOf("/log")).toBe("[]");
  });

  test("a client that pauses for two minutes is not", async () => {
    const paused = await open("/endless", { Speed: "120" });
    await new Promise((resume) => setTimeout(resume, 1000));
    expect(await statusOf("/long")).toBe(503);
    await paused.body.cancel();
  });

  test("a client that hangs up frees its memory", async () => {
    const reading = await open("/endless");
    expect(await statusOf("/long")).toBe(503);
    await reading.body.cancel();
    await expect.poll(() => statusOf("/long")).toBe(200);
    expect(await textOf("/log")).toBe("[]");
  });
});
