// What reading and writing share: the option for a path, and the messages for a failure.
import { getSystemErrorMap } from "node:util";
import { InputError } from "../shared/errors.ts";
import { textUpTo } from "../shared/options/kinds.ts";

type Verb = "read" | "write";

export const filePath = { ...textUpTo(4096), allowed: "a file's path" };

export function cannot(verb: Verb, path: string, cause: string): InputError {
  return new InputError(`Cannot ${verb} ${nameOf(path, verb)}: ${cause}.`, { code: "bad-file" });
}

/** For `catch`: turns a system error into a message for the user, and rethrows any other error. */
export function refuse(verb: Verb, path: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    if (error instanceof InputError || error.code === undefined) throw error;
    throw cannot(verb, path, getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message);
  };
}

/** For `catch`: turns the system errors with these codes into `undefined`. */
export function ignoring(...codes: string[]): (error: NodeJS.ErrnoException) => undefined {
  return (error) => {
    if (!codes.includes(error.code ?? "")) throw error;
  };
}

export function nameOf(path: string, verb: Verb): string {
  return path === "-" ? { read: "standard input", write: "to standard output" }[verb] : JSON.stringify(path);
}
