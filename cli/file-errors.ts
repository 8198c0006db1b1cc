// Error messages for files that cannot be read or written.
import { getSystemErrorMap } from "node:util";
import { InputError } from "../shared/errors.ts";

type Verb = "read" | "write";

export function fileError(verb: Verb, path: string, cause: string): InputError {
  return new InputError(`Cannot ${verb} ${describePath(path, verb)}: ${cause}.`, { code: "bad-file" });
}

/** For `catch`: turns a system error into a message for the user, and rethrows any other error. */
export function throwFileError(verb: Verb, path: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    if (error instanceof InputError || error.code === undefined) throw error;
    throw fileError(verb, path, getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message);
  };
}

/** For `catch`: turns the system errors with these codes into `undefined`. */
export function ignoreCodes(...codes: string[]): (error: NodeJS.ErrnoException) => undefined {
  return (error) => {
    if (!codes.includes(error.code ?? "")) throw error;
  };
}

export function describePath(path: string, verb: Verb): string {
  return path === "-" ? { read: "standard input", write: "to standard output" }[verb] : JSON.stringify(path);
}
