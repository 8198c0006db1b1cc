// What reading and writing share: the option for a path, and the words for a failure.
import { getSystemErrorMap } from "node:util";
import { InputError } from "../shared/errors.ts";
import { textUpTo } from "../shared/options/kinds.ts";

export const filePath = { ...textUpTo(4096), allowed: "a file's path" };

/** Puts a failure of the system's into words. Any other error passes. */
export function refuse(verb: "read" | "write", path: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    if (error instanceof InputError || error.code === undefined) throw error;
    const cause = getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
    throw new InputError(`Cannot ${verb} ${nameOf(path, verb)}: ${cause}.`, { code: "bad-file" });
  };
}

export function nameOf(path: string, verb: "read" | "write"): string {
  return path === "-" ? { read: "standard input", write: "to standard output" }[verb] : JSON.stringify(path);
}
