// Refuses, before anything is written, a command whose output would destroy one of its inputs.
import { existsSync, fstatSync, statSync } from "node:fs";
import { access, readdir } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import type { Invocation } from "../arguments/command.ts";
import { describePath, fileError, ignoreCodes, throwFileError } from "../file-errors.ts";
import { NUMBER_PLACEHOLDER, numberedPath } from "./options.ts";
import { findDestination } from "./write.ts";

interface Input {
  path: string;
  /** The item's number in the batch, if the file holds exactly one item. */
  item?: number | undefined;
}

interface OutputTarget {
  /** The value of `--out`, or `-`. */
  out: string;
  isNumbered?: boolean;
  /** Whether this input file may be overwritten by its own output without losing anything. */
  canReplace?: ((path: string) => Promise<boolean>) | undefined;
}

export async function protectInputs(
  invocation: Invocation,
  { out, isNumbered, canReplace }: OutputTarget,
): Promise<void> {
  // If no input exists, fail now. Otherwise a mistyped name would overwrite earlier results with one error row.
  const [first] = invocation.files;
  if (out !== "-" && first && !invocation.files.some((file) => file === "-" || existsSync(file))) {
    await access(first).catch(throwFileError("read", first));
  }
  const inputs = new Map<string | undefined, Input[]>();
  for (const input of inputsOf(invocation)) {
    const id = fileId(input.path, 0);
    if (id) inputs.set(id, [...(inputs.get(id) ?? []), input]);
  }
  if (inputs.size === 0) return;

  async function check(path: string, item?: number): Promise<void> {
    for (const input of inputs.get(fileId(path, 1)) ?? []) {
      const name = input.path === "-" ? "the file on standard input" : `the input ${describePath(input.path, "read")}`;
      const isOwnFile =
        input.item === item && (await findDestination(path).catch(throwFileError("write", path))).kind === "file";
      if (!(isOwnFile && (await canReplace?.(path)))) {
        throw fileError("write", path, `it is ${name}, which would be lost. Write to another file`);
      }
    }
  }

  if (!isNumbered) return check(out, 1);
  // The rows of bad items go to standard output.
  await check("-");
  for (const item of await numbersToCheck(invocation, out)) await check(numberedPath(out, item), item);
}

/** The FILEs, and the values of all flags such as `--mask-file`. */
function inputsOf({ files, options }: Invocation): Input[] {
  const paths = options.lines && files.length === 0 ? ["-"] : files;
  const flags = Object.entries(options).filter(([name, path]) => name.endsWith("File") && path !== undefined);
  return [
    ...paths.map((path, index) => ({ path, item: options.lines ? undefined : index + 1 })),
    ...flags.map(([, path]) => ({ path: String(path) })),
  ];
}

/** An id that all paths and links to one file share. `-` means the descriptor `fd`. Pipes and devices have no id. */
function fileId(path: string, fd: number): string | undefined {
  try {
    const stats = path === "-" ? fstatSync(fd, { bigint: true }) : statSync(path, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    // A missing input could be created by one item and then read as another.
    return resolve(path);
  }
}

/** The item numbers whose output files may exist. With --count or --lines there can be billions, so it lists the folder. */
async function numbersToCheck({ files, options }: Invocation, out: string): Promise<Iterable<number>> {
  if (files.length > 0 && !options.lines) return files.map((_, index) => index + 1);
  const upToNumber = out.slice(0, out.indexOf(NUMBER_PLACEHOLDER) + NUMBER_PLACEHOLDER.length);
  const [folder, start] = [dirname(upToNumber), basename(upToNumber).indexOf(NUMBER_PLACEHOLDER)];
  const names = await readdir(folder).catch(ignoreCodes("ENOENT")).catch(throwFileError("read", folder));
  const numbers = (names ?? []).flatMap((name) => {
    // In `mask{n}00.txt`, digits follow the number. So for mask700.txt, try 7, 70 and 700.
    const digits = /^[1-9]\d*/.exec(name.slice(start))?.[0] ?? "";
    return Array.from(digits, (_, index) => Number(digits.slice(0, index + 1)));
  });
  return new Set(numbers.filter((number) => number <= Number(options.count ?? (options.lines ? Infinity : 1))));
}
