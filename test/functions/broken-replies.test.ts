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
  const openTwo = (path) => Promise.all([open(path), open(path)]);

  test("a fault part way through a reply is logged, breaks the download and frees the turn", async () => {
    const replies = await openTwo("/broken");
    await Promise.all(replies.map((reply) => expect(reply.text()).rejects.toThrow("terminated")));
    expect(JSON.parse(await textOf("/log"))).toEqual(Array(2).fill("Error: The writer broke."));
    expect(await textOf("/short")).toBe("done");
  });

  test("a client that stops reading is cut off, which is no fault to log", async () => {
    // With the other turn held for good, the short request is answered only once the stalled one has lost its own.
    const [patient, stalled] = [await open("/endless"), await open("/endless", { Speed: "40" })];
    expect(await textOf("/short")).toBe("done");
    await expect(stalled.text()).rejects.toThrow("terminated");
    await patient.body.cancel();
    expect(await textOf("/log")).toBe("[]");
  });

  test("clients that hang up, while they read or while they wait, hold up no one", async () => {
    const reading = await openTwo("/endless");
    expect([await textOf("/hang-up"), await textOf("/hang-up")]).toEqual(["TimeoutError", "TimeoutError"]);
    for (const reply of reading) await reply.body.cancel();
    expect(await textOf("/short")).toBe("done");
    expect(await textOf("/log")).toBe("[]");
  });
});
