import { randomUUID } from "node:crypto";
import { rmSync, type Stats } from "node:fs";
import {
  access,
  constants,
  type FileHandle,
  open,
  readlink,
  realpath,
  rename,
  stat,
  writeFile,
} from "node:fs/promises";
import { basename, dirname, isAbsolute, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { FileContents } from "../shared/export/formats.ts";

export type Pieces = Iterable<FileContents> | AsyncIterable<FileContents>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Where /dev/stderr and its like lead. Whoever opened such a file would not see a new one of the same name. */
const DESCRIPTORS = /^\/(dev|proc\/.+)\/fd$/;

/** Writes a temporary file beside the target and renames it, so that the file is the old one or the new one, and never a part. */
export async function writeAtomically(path: string, pieces: Pieces): Promise<void> {
  const old = await stat(path).catch(allow("ENOENT"));
  const target = (old ? old.isFile() : !path.endsWith("/")) && (await followLinks(path));
  if (!target) return writeFile(path, pieces);
  // A rename would replace even a file that is read-only.
  if (old) await access(target, constants.W_OK);

  const temporary = join(dirname(target), `.mazewright-${randomUUID()}.tmp`);
  await withTemporary(temporary, async () => {
    const handle = await open(temporary, "wx", old?.mode).catch(allow("EACCES"));
    // A folder that takes no new files may still hold one that can be written.
    if (!handle) return writeFile(path, pieces);
    try {
      if (old) await inherit(handle, old);
      await writeFile(handle, pieces);
    } finally {
      await handle.close();
    }
    await rename(temporary, target);
  });
}

/** Unlike `realpath`, it follows a link to a file that is not there yet. An open descriptor has no path. */
async function followLinks(path: string): Promise<string | undefined> {
  const folder = await realpath(dirname(path));
  if (DESCRIPTORS.test(folder)) return undefined;
  const link = await readlink(path).catch(allow("EINVAL", "ENOENT", "UNKNOWN"));
  if (link === undefined) return join(folder, basename(path));
  return followLinks(isAbsolute(link) ? link : `${folder}/${link}`);
}

/** Only root may give a file away, and some file systems have neither owners nor modes. */
async function inherit(handle: FileHandle, { uid, gid, mode }: Stats): Promise<void> {
  await handle.chown(uid, gid).catch(allow("EPERM", "EINVAL", "ENOTSUP", "ENOSYS"));
  await handle.chmod(mode).catch(allow("EPERM", "ENOTSUP", "ENOSYS"));
}

/** Leaves no temporary file behind, whether `work` fails or is interrupted. */
async function withTemporary(temporary: string, work: () => Promise<void>): Promise<void> {
  const discard = (): void => rmSync(temporary, { force: true });
  const interrupt = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  process.once("exit", discard);
  try {
    await work();
  } finally {
    discard();
    process.off("exit", discard);
    // A signal is heard on the next turn of the event loop, and is lost if its listener has gone by then.
    await setImmediate();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

/** Turns these failures into `undefined`. */
export function allow(...codes: string[]): (error: NodeJS.ErrnoException) => undefined {
  return (error) => {
    if (!codes.includes(error.code ?? "")) throw error;
  };
}
