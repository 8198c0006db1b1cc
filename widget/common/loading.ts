import { type ErrorFields, fieldsOf, InputError } from "../../shared/errors.ts";
import { kebab } from "../../shared/words.ts";
import { COMMON_LABELS, type CommonLabels, fill, type Say } from "./labels.ts";

/** A load that has brought nothing for this long has failed. */
const TIMEOUT_SECONDS = 20;

/** Text that is made when it is shown, since the labels may change. */
export type Message = (say: Say<CommonLabels>) => string;

/** A failure that another try may mend. */
export class LoadError extends InputError {
  readonly tell: Message;

  constructor(tell: Message, fields?: ErrorFields) {
    super(
      tell((label, values) => fill(COMMON_LABELS[label], values)),
      fields,
    );
    this.tell = tell;
  }
}

const timedOut: Message = (say) => say("timedOut", { seconds: TIMEOUT_SECONDS });

/** The error in a problem reply (RFC 9457), or nothing for any other reply. `usual` is for one that has no code. */
export async function readProblem(response: Response, usual?: ErrorFields): Promise<InputError | undefined> {
  if (!response.headers.get("Content-Type")?.includes("problem+json")) return undefined;
  const problem = await response.json().catch(() => undefined);
  if (typeof problem?.detail !== "string") return undefined;
  return new InputError(problem.detail, typeof problem.code === "string" ? fieldsOf(problem) : usual);
}

/** Settles as `promise` does, unless that takes too long. */
export function withTimeout<Value>(promise: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timeout = setTimeout(() => reject(new LoadError(timedOut)), 1000 * TIMEOUT_SECONDS);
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
  const fail = (reason: Message, fields = atSrc): never => {
    throw new LoadError((say) => say("notLoaded", { src: JSON.stringify(src), reason: reason(say) }), fieldsOf(fields));
  };
  const failToReach = (error: unknown): never =>
    fail(error instanceof LoadError ? error.tell : (say) => say("unreachable"));

  const response = await withTimeout(fetch(url, { signal })).catch(failToReach);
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
