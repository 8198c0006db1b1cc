import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { startWorker } from "./worker.ts";

const TYPES = { ".html": "text/html", ".js": "text/javascript" };

/** Runs in a page, and keeps the elements' events in `events`. */
export function recordEvents() {
  window.events = [];
  for (const thing of ["maze", "puzzle"]) {
    for (const type of ["ready", "move", "complete", "error", "hint", "solve", "restart"]) {
      addEventListener(`${thing}-${type}`, ({ type, detail }) =>
        events.push({ type, ...JSON.parse(JSON.stringify(detail)) }),
      );
    }
  }
}

/**
 * For the tests of one `describe`: the Worker, and somebody else's site, which serves `files` on another origin under a
 * strict Content-Security-Policy.
 */
export function useHost() {
  const world = { worker: undefined, hostOrigin: "", files: new Map(), publish };
  const host = createServer(async (request, response) => {
    const file = await world.files.get(request.url);
    const sources = `'self' ${world.worker.origin}`;
    response.writeHead(file === undefined ? 404 : 200, {
      "Content-Type": `${TYPES[extname(request.url)] ?? "text/plain"}; charset=utf-8`,
      ...(file === undefined && { "Cache-Control": "max-age=600" }),
      "Content-Security-Policy": `default-src 'none'; script-src ${sources}; connect-src ${sources}; img-src 'self'; require-trusted-types-for 'script'`,
    });
    response.end(file);
  });

  /** Adds a page that holds `body` and loads the elements that `body` uses, and returns its URL. */
  function publish(body) {
    const scripts = ["maze-widget", "puzzle-widget"]
      .filter((tag) => body.includes(`<${tag}`))
      .map((tag) => `<script type="module" src="${world.worker.origin}/${tag}.js"></script>`);
    const path = `/${world.files.size}.html`;
    const head = `<meta name="viewport" content="width=device-width"><title>Host</title>${scripts.join("")}`;
    world.files.set(path, `<!doctype html><html lang="en">${head}<main><h1>Host</h1>${body}</main></html>`);
    return world.hostOrigin + path;
  }

  beforeAll(async () => {
    await once(host.listen(0, "127.0.0.1"), "listening");
    world.hostOrigin = `http://127.0.0.1:${host.address().port}`;
    world.worker = await startWorker();
  });
  afterAll(async () => {
    host.close().closeAllConnections();
    await world.worker?.stop();
  });
  return world;
}
