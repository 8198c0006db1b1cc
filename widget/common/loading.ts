import { type ErrorFields, fieldsOf, InputError } from "../../shared/errors.ts";

/** The error in a problem reply (RFC 9457), or nothing for any other reply. `usual` is for one that has no code. */
export async function readProblem(response: Response, usual?: ErrorFields): Promise<InputError | undefined> {
  if (!response.headers.get("Content-Type")?.includes("problem+json")) return undefined;
  const problem = await response.json().catch(() => undefined);
  if (typeof problem?.detail !== "string") return undefined;
  return new InputError(problem.detail, typeof problem.code === "string" ? fieldsOf(problem) : usual);
}

/** The bytes at `src`. A failure is bad input, with the API's own words and fields where it has any. */
export async function fetchBytes(src: string, signal: AbortSignal): Promise<Uint8Array> {
  const atSrc: ErrorFields = { code: "bad-value", option: "src", value: src };
  let problem: InputError | undefined;
  let reason: string;
  try {
    const response = await fetch(src, { signal });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    problem = await readProblem(response, atSrc);
    reason = problem?.message ?? `the server answered ${response.status}.`;
  } catch {
    reason = "it cannot be reached, or its server does not allow this page to read it (CORS).";
  }
  throw new InputError(`src ${JSON.stringify(src)} did not load: ${reason}`, fieldsOf(problem ?? atSrc));
}

/** For a failed `import()`. The usual cause is a copy of the element's script without the files beside it. */
export function explainAbsence({ message }: Error): never {
  throw new InputError(`A part of the element did not load. ${message}`);
}

/** An API link to any file or solution of a maze or a puzzle stands for the thing itself, which `recipe` has the options to make. */
export function asStoredForm(src: string, recipe: object): string {
  const [, base, query] = src.match(/^([^?#]*\/v1\/(?:maze|puzzle))[./](?!json)\w+(?:\?([^#]*))?$/) ?? [];
  const options = [...new URLSearchParams(query)].filter(([name]) => name in recipe);
  return base ? `${base}.json?${new URLSearchParams(options)}` : src;
}
