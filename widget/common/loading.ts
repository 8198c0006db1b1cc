import { badValue, type ErrorFields, fieldsOf, InputError } from "../../shared/errors.ts";
import { kebab } from "../../shared/words.ts";
import { COMMON_LABELS, type CommonLabels, fillLabel, type Say } from "./labels.ts";

/** A load fails after this long without any data. */
export const TIMEOUT_SECONDS = 20;

/** Text that is translated when it is shown, since the labels may change. */
type Message = (say: Say<CommonLabels>) => string;

/** A failed load. The element shows it with a Retry button. */
export class LoadError extends InputError {
  readonly translate: Message;

  constructor(translate: Message, fields?: ErrorFields) {
    super(
      translate((label, values) => fillLabel(COMMON_LABELS[label], values)),
      fields,
    );
    this.translate = translate;
  }
}

const timedOut: Message = (say) => say("timedOut", { seconds: TIMEOUT_SECONDS });

/** Reads an RFC 9457 problem reply, or returns undefined for any other. `fallback` is used if it has no `code`. */
export async function readProblem(response: Response, fallback?: ErrorFields): Promise<InputError | undefined> {
  if (!response.headers.get("Content-Type")?.includes("problem+json")) return undefined;
  const problem = await response.json().catch(() => undefined);
  if (typeof problem?.detail !== "string") return undefined;
  return new InputError(problem.detail, typeof problem.code === "string" ? fieldsOf(problem) : fallback);
}

function withTimeout<Value>(promise: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timeout = setTimeout(() => reject(new LoadError(timedOut)), 1000 * TIMEOUT_SECONDS);
    promise.then(resolve, reject).finally(() => clearTimeout(timeout));
  });
}

/** The browser may have cached their bad replies. */
const failedUrls = new Set<string>();

/** Fetches `url` and passes its bytes to `read`. Error messages name `src`, which is the URL as the page wrote it. */
export async function loadFile<Content>(
  src: string,
  url: string,
  signal: AbortSignal,
  read: (bytes: Uint8Array) => Content | Promise<Content>,
): Promise<Content> {
  const aborter = new AbortController();
  signal.addEventListener("abort", () => aborter.abort());
  try {
    return await fetchFile(
      src,
      url,
      { signal: aborter.signal, cache: failedUrls.has(url) ? "reload" : "default" },
      read,
    );
  } catch (error) {
    failedUrls.add(url);
    // A request that hangs holds the browser's cache lock, and the next one for that URL would wait behind it.
    aborter.abort();
    throw error;
  }
}

async function fetchFile<Content>(
  src: string,
  url: string,
  request: RequestInit,
  read: (bytes: Uint8Array) => Content | Promise<Content>,
): Promise<Content> {
  const atSrc: ErrorFields = { code: "bad-value", option: "src", value: src };
  const fail = (reason: Message, fields = atSrc): never => {
    throw new LoadError((say) => say("notLoaded", { src: JSON.stringify(src), reason: reason(say) }), fieldsOf(fields));
  };
  const failToReach = (error: unknown): never =>
    fail(error instanceof LoadError ? error.translate : (say) => say("unreachable"));

  const response = await withTimeout(fetch(url, request)).catch(failToReach);
  if (!response.ok) {
    const problem = await withTimeout(readProblem(response, atSrc)).catch(failToReach);
    fail((say) => problem?.message ?? say("refused", { status: response.status }), problem);
  }
  const bytes = await readBody(response).catch(failToReach);
  try {
    return await read(bytes);
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof LoadError) throw error;
    const isPage = response.headers.get("Content-Type")?.includes("html");
    return fail((say) => (isPage ? say("webPage") : error.spelled(kebab)), error);
  }
}

/** The timeout is for each chunk, so that a slow connection has as long as it needs. */
async function readBody({ body }: Response): Promise<Uint8Array> {
  const reader = body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  while (reader) {
    const { value } = await withTimeout(reader.read());
    if (!value) break;
    chunks.push(value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** A module that is imported on first use. After a failure, the next `load` tries again. */
export class LazyModule<Module> {
  readonly #import: () => Promise<Module>;
  #module: Module | undefined;
  #error: Error | undefined;

  constructor(importModule: () => Promise<Module>) {
    this.#import = importModule;
  }

  get isLoaded(): boolean {
    return this.#module !== undefined;
  }

  get hasFailed(): boolean {
    return !this.#module && this.#error !== undefined;
  }

  /** Why the module is not there. The usual cause is that the element's script was copied without its chunks. */
  get failure(): LoadError | undefined {
    if (this.#module) return undefined;
    const error = this.#error;
    return new LoadError((say) =>
      say("partNotLoaded", { reason: error instanceof LoadError ? error.translate(say) : error?.message }),
    );
  }

  /** Throws `failure` if it has not loaded. */
  get module(): Module {
    if (this.#module) return this.#module;
    throw this.failure;
  }

  /** Never rejects. A failure is thrown later, by `module`. */
  async load(): Promise<void> {
    try {
      this.#module ??= await withTimeout(this.#error ? importAgain(this.#import) : this.#import());
    } catch (error) {
      this.#error = error as Error;
    }
  }
}

let retries = 0;

/**
 * An import cannot be aborted, and another of the same URL waits for the first. So our own build of the scripts adds
 * `mazewrightRetry` to each chunk's URL.
 */
function importAgain<Module>(importModule: () => Promise<Module>): Promise<Module> {
  Object.assign(globalThis, { mazewrightRetry: `?retry=${++retries}` });
  const importing = importModule();
  Reflect.deleteProperty(globalThis, "mazewrightRetry");
  return importing;
}

const API_LINK = /^([^?#]*\/v1\/(?:maze|puzzle))([./]\w+)(?:\?([^#]*))?(#.*)?$/;

/** Options that the API's file formats take and the elements do not. */
const FILE_OPTIONS = /^(style|states|paper|orientation|margin|title|answers|startIcon|goalIcon)$/;

/**
 * Turns an API link to a drawing or a solution into the link to its maze or puzzle as JSON. It keeps the options in
 * `generating` and drops the rest of `known`. An unknown option stays, so that the server can refuse it.
 */
export function toJsonUrl(src: string, generating: object, known: object): string {
  const [, base, route, query = "", fragment] = src.match(API_LINK) ?? [];
  if (!base) return src;
  if (fragment) {
    const fault = `ends at its #, so ${JSON.stringify(fragment)} is not sent. Write a # in a value as %23.`;
    if (query.endsWith("=") || fragment.includes("&")) throw badValue("src", src, fault);
    console.warn(`Mazewright: src ${fault}`);
  }
  if (route === ".json") return src;
  const options = [...new URLSearchParams(query)].filter(
    ([name]) => name in generating || !(name in known || FILE_OPTIONS.test(name)),
  );
  return `${base}.json?${new URLSearchParams(options)}`;
}
