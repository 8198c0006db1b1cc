// Refuses, before anything is written, a command whose output would destroy one of its inputs.
import { existsSync, fstatSync, statSync } from "node:fs";
import { access, readdir } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import type { Call } from "../arguments/command.ts";
import { cannot, ignoring, nameOf, refuse } from "../file-errors.ts";
import { NUMBER, numberedPath } from "./options.ts";
import { findDestination } from "./write.ts";

interface Input {
  path: string;
  /** The number of the item that it holds, if it holds just one. */
  item?: number | undefined;
}

export interface Writing {
  /** The value of `--out`, or `-`. */
  out: string;
  isNumbered?: boolean;
  /** Whether the output for the item in this file is that same item, so that it may replace the file. */
  canReplace?: ((path: string) => Promise<boolean>) | undefined;
}

export async function protectInputs(call: Call, { out, isNumbered, canReplace }: Writing): Promise<void> {
  // A mistyped name must not replace earlier results with a row that reports it.
  const [first] = call.files;
  if (out !== "-" && first && !call.files.some((file) => file === "-" || existsSync(file))) {
    await access(first).catch(refuse("read", first));
  }
  const inputs = new Map<string | undefined, Input[]>();
  for (const input of inputsOf(call)) {
    const id = fileId(input.path, 0);
    if (id) inputs.set(id, [...(inputs.get(id) ?? []), input]);
  }
  if (inputs.size === 0) return;

  async function check(path: string, item?: number): Promise<void> {
    for (const input of inputs.get(fileId(path, 1)) ?? []) {
      const name = input.path === "-" ? "the file on standard input" : `the input ${nameOf(input.path, "read")}`;
      const isOwnFile =
        input.item === item && (await findDestination(path).catch(refuse("write", path))).kind === "file";
      if (!(isOwnFile && (await canReplace?.(path)))) {
        throw cannot("write", path, `it is ${name}, which would be lost. Write to another file`);
      }
    }
  }

  if (!isNumbered) return check(out, 1);
  // The rows of bad items go to standard output.
  await check("-");
  for (const item of await numbersToCheck(call, out)) await check(numberedPath(out, item), item);
}

/** The FILEs, and the values of all flags such as `--mask-file`. */
function inputsOf({ files, options }: Call): Input[] {
  const paths = options.lines && files.length === 0 ? ["-"] : files;
  const flags = Object.entries(options).filter(([name, path]) => name.endsWith("File") && path !== undefined);
  return [
    ...paths.map((path, index) => ({ path, item: options.lines ? undefined : index + 1 })),
    ...flags.map(([, path]) => ({ path: String(path) })),
  ];
}

/** The same for every path and link to one file. `-` is the descriptor `fd`. Pipes and devices have none. */
function fileId(path: string, fd: number): string | undefined {
  try {
    const stats = path === "-" ? fstatSync(fd, { bigint: true }) : statSync(path, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    // A missing input could be created by one item and then read as another.
    return resolve(path);
  }
}

/** A count can be huge, and the number of lines is unknown. For those, only numbers whose files may exist are given. */
async function numbersToCheck({ files, options }: Call, out: string): Promise<Iterable<number>> {
  if (files.length > 0 && !options.lines) return files.map((_, index) => index + 1);
  const upToNumber = out.slice(0, out.indexOf(NUMBER) + NUMBER.length);
  const [folder, start] = [dirname(upToNumber), basename(upToNumber).indexOf(NUMBER)];
  const names = await readdir(folder).catch(ignoring("ENOENT")).catch(refuse("read", folder));
  const numbers = (names ?? []).flatMap((name) => {
    // The name may go on with digits after the number, so each prefix counts.
    const digits = /^[1-9]\d*/.exec(name.slice(start))?.[0] ?? "";
    return Array.from(digits, (_, index) => Number(digits.slice(0, index + 1)));
  });
  return new Set(numbers.filter((number) => number <= Number(options.count ?? (options.lines ? Infinity : 1))));
}
