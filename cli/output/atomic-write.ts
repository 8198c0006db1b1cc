// Replaces a file so that it holds either the old contents or the new, and never a part.
import { randomUUID } from "node:crypto";
import { rmSync, type Stats, writeFileSync } from "node:fs";
import { type FileHandle, open, rename, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { FileContents } from "../../shared/export/formats.ts";
import { ignoreCodes } from "../file-errors.ts";

/** Contents that are ready, or chunks that are computed as they are asked for. */
export type Chunks = FileContents[] | AsyncIterable<FileContents>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Writes a temporary file and renames it to `path`. A signal handler deletes the temporary file on Ctrl+C, but Node
 * cannot run a handler during a long computation, so Ctrl+C would then hang. Chunks that are still to be computed are
 * therefore first collected in an open file that is already unlinked, which needs no handler.
 */
export async function replaceFile(path: string, chunks: Chunks): Promise<void> {
  if (Array.isArray(chunks)) return writeAndRename(path, chunks);
  const unlinked = await withTemporaryFile(path, 0o600, (name) => open(name, "r+"));
  try {
    await writeFile(unlinked, chunks);
    await writeAndRename(path, unlinked.createReadStream({ start: 0 }));
  } finally {
    await unlinked.close();
  }
}

async function writeAndRename(path: string, chunks: Chunks): Promise<void> {
  const old = await stat(path).catch(ignoreCodes("ENOENT"));
  await withTemporaryFile(path, old && 0o600, async (name) => {
    const file = await open(name, "r+");
    try {
      if (old) await copyOwnerAndMode(file, old);
      await writeFile(file, chunks);
    } finally {
      await file.close();
    }
    await rename(name, path);
  });
}

/** Only root may change an owner, and some file systems have neither owners nor modes. */
async function copyOwnerAndMode(file: FileHandle, { uid, gid, mode }: Stats): Promise<void> {
  await file.chown(uid, gid).catch(ignoreCodes("EPERM", "EINVAL", "ENOTSUP", "ENOSYS"));
  await file.chmod(mode).catch(ignoreCodes("EPERM", "ENOTSUP", "ENOSYS"));
}

/** Creates an empty file beside `path` for `work`, and deletes it when `work` ends, fails or is interrupted. */
async function withTemporaryFile<Result>(
  path: string,
  mode: number | undefined,
  work: (name: string) => Promise<Result>,
): Promise<Result> {
  const name = join(dirname(path), `.mazewright-${randomUUID()}.tmp`);
  const remove = (): void => rmSync(name, { force: true });
  const onSignal = (signal: NodeJS.Signals): void => {
    remove();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, onSignal);
  process.once("exit", remove);
  try {
    // Synchronous, so that the file cannot appear after the handler has tried to delete it.
    writeFileSync(name, "", { flag: "wx", mode });
    return await work(name);
  } finally {
    remove();
    process.off("exit", remove);
    // Node drops a pending signal when its handler is removed. After two turns, the event loop has just polled for one.
    await setImmediate();
    await setImmediate();
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}
