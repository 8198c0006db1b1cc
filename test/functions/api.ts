import { afterAll, beforeAll, expect } from "vitest";
import { startWorker } from "../support/worker.ts";

export const MAZE_PATHS = ["/v1/maze.json", "/v1/maze.txt", "/v1/maze.svg", "/v1/maze/solution"];

/** The Worker, for the tests of one file or `describe`. Every reply is checked to be open to other origins. */
export function useApi(settings = {}) {
  let worker = null;
  beforeAll(async () => {
    worker = await startWorker(settings);
  });
  afterAll(() => worker?.stop());

  /** The reply, read to its end. `json` is the parsed body, if it is JSON. */
  async function ask(path, init = {}) {
    const response = await worker.fetch(path, init);
    const headers = Object.fromEntries(response.headers);
    expect(headers, path).toMatchObject({
      "access-control-allow-origin": "*",
      "cross-origin-resource-policy": "cross-origin",
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const text = String(bytes);
    const json = text && headers["content-type"].includes("json") ? JSON.parse(text) : undefined;
    return { status: response.status, url: response.url, headers, bytes, text, json };
  }

  /** The body of a reply that must be an RFC 9457 problem with this status. */
  async function problem(status, path, init = {}) {
    const reply = await ask(path, init);
    expect(reply, path).toMatchObject({
      status,
      headers: { "content-type": "application/problem+json", "cache-control": "no-store" },
      json: { type: "about:blank", title: expect.any(String), status, detail: expect.any(String) },
    });
    expect(reply.headers.etag).toBeUndefined();
    return reply.json;
  }

  /** `open` leaves the reply unread. */
  return { ask, problem, open: (path, init = {}) => worker.fetch(path, init) };
}

/** The settings of a request that sends `body`, which may be a stream. */
export function post(body, headers = {}) {
  return { method: "POST", body, headers, duplex: "half" };
}

export function urlOf(path, ...optionSets) {
  return `${path}?${new URLSearchParams(Object.assign({}, ...optionSets))}`;
}
