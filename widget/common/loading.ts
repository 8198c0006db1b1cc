import { type ErrorFields, fieldsOf, InputError } from "../../shared/errors.ts";
import { kebab } from "../../shared/words.ts";
import { COMMON_LABELS, type CommonLabels, fill, type Say } from "./labels.ts";

/** A load that has brought nothing for this long has failed. */
const PATIENT_SECONDS = 20;

type Telling = (say: Say<CommonLabels>) => string;

/** A failure that another try may mend. It is put into words late, in the element's labels. */
export class LoadError extends InputError {
  readonly tell: Telling;

  constructor(tell: Telling, fields?: ErrorFields) {
    super(
      tell((label, values) => fill(COMMON_LABELS[label], values)),
      fields,
    );
    this.tell = tell;
  }
}

const timedOut: Telling = (say) => say("timedOut", { seconds: PATIENT_SECONDS });

/** The error in a problem reply (RFC 9457), or nothing for any other reply. `usual` is for one that has no code. */
export async function readProblem(response: Response, usual?: ErrorFields): Promise<InputError | undefined> {
  if (!response.headers.get("Content-Type")?.includes("problem+json")) return undefined;
  const problem = await response.json().catch(() => undefined);
  if (typeof problem?.detail !== "string") return undefined;
  return new InputError(problem.detail, typeof problem.code === "string" ? fieldsOf(problem) : usual);
}

/** Settles as `promise` does, unless that takes too long. */
function inTime<Value>(promise: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timeout = setTimeout(() => reject(new LoadError(timedOut)), 1000 * PATIENT_SECONDS);
    promise.then(resolve, reject).finally(() => clearTimeout(timeout));
  });
}

/** What `read` makes of the bytes at `url`, which `src` stands for. Any failure names `src`. */
export async function loadFile<Thing>(
  src: string,
  url: string,
  signal: AbortSignal,
  read: (bytes: Uint8Array) => Thing | Promise<Thing>,
): Promise<Thing> {
  const atSrc: ErrorFields = { code: "bad-value", option: "src", value: src };
  const fail = (reason: Telling, fields = atSrc): never => {
    throw new LoadError((say) => say("notLoaded", { src: JSON.stringify(src), reason: reason(say) }), fieldsOf(fields));
  };
  const failToReach = (error: unknown): never =>
    fail(error instanceof LoadError ? error.tell : (say) => say("unreachable"));

  const response = await inTime(fetch(url, { signal })).catch(failToReach);
  if (!response.ok) {
    const problem = await inTime(readProblem(response, atSrc)).catch(failToReach);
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

/** Piece by piece, so that a slow line has as long as it needs. */
async function readBody({ body }: Response): Promise<Uint8Array> {
  const reader = body?.getReader();
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  for (
    let piece = reader && (await inTime(reader.read()));
    reader && piece?.value;
    piece = await inTime(reader.read())
  ) {
    pieces.push(piece.value);
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/** Code that is fetched on first use. After a failure, the next `load` tries again. */
export class LazyModule<Module> {
  #module: Module | undefined;
  #cause: Error | undefined;
  #failures = 0;
  readonly #import: () => Promise<Module>;

  constructor(importModule: () => Promise<Module>) {
    this.#import = importModule;
  }

  get isLoaded(): boolean {
    return this.#module !== undefined;
  }

  /** Why the last `load` failed. The usual cause is a copy of the element's script without the files beside it. */
  get failure(): LoadError | undefined {
    const cause = this.#cause;
    const reason: Telling = cause instanceof LoadError ? cause.tell : () => cause?.message ?? "";
    return this.#module ? undefined : new LoadError((say) => say("partNotLoaded", { reason: reason(say) }));
  }

  /** What `load` brought. It throws the failure. */
  get module(): Module {
    if (this.#module) return this.#module;
    throw this.failure;
  }

  /** It never rejects: `module` tells of a failure. */
  async load(): Promise<void> {
    try {
      this.#module ??= await inTime(this.#import().catch((error: Error) => this.#importAfresh(error)));
    } catch (error) {
      this.#cause = error as Error;
      this.#failures++;
    }
  }

  /** Chromium remembers that a module's URL failed, and names it in the error. With a query it is another URL. */
  #importAfresh(error: Error): Promise<Module> {
    const url = this.#failures > 0 && error.message.match(/https?:\S+/)?.[0];
    if (!url) throw error;
    return import(/* @vite-ignore */ /* webpackIgnore: true */ `${url.split("?")[0]}?try=${this.#failures}`);
  }
}
