import { existsSync, fstatSync, writeFileSync } from "node:fs";
import { access, constants, open, readlink, realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join } from "node:path";
import { isatty } from "node:tty";
import { promisify } from "node:util";
import { InputError } from "../../shared/errors.ts";
import type { FileContents } from "../../shared/export/formats.ts";
import { printable } from "../../shared/words.ts";
import { fileError, ignoreCodes, throwFileError } from "../file-errors.ts";
import { readBytes } from "../input/read.ts";
import { type Chunks, replaceFile } from "./atomic-write.ts";
import { printMessage } from "./stderr.ts";

/** Fails early, before any long work, if `path` is clearly not writable. It writes nothing. */
export async function checkWritable(path: string): Promise<void> {
  await findDestination(path).catch(throwFileError("write", path));
}

/** `-` is standard output. Text gets a final newline. */
export async function writeOutput(path: string, contents: FileContents): Promise<void> {
  await writeChunks(path, [typeof contents === "string" && !contents.endsWith("\n") ? `${contents}\n` : contents]);
}

/** Pulls each chunk after the previous one is written. Resolves to false if a reader such as `head` closed the pipe early. */
export async function writeChunks(path: string, chunks: Chunks): Promise<boolean> {
  return write(path, chunks)
    .then(() => true, ignoreCodes("EPIPE", "ECONNRESET"))
    .then(Boolean, throwFileError("write", path));
}

async function write(path: string, chunks: Chunks): Promise<void> {
  const destination = await findDestination(path);
  if (destination.kind === "file") return replaceFile(destination.path, chunks);
  if (destination.kind === "descriptor") return writeToDescriptor(destination.fd, chunks);
  const device = await open(destination.path, "a");
  await writeToDescriptor(device.fd, chunks).finally(() => device.close());
}

async function writeToDescriptor(fd: number, chunks: Chunks): Promise<void> {
  // Standard output and error may be non-blocking, so use Node's streams for them. The exception is a redirect to a
  // file, where those streams do not report a partial write.
  const stream = fstatSync(fd).isFile() ? undefined : [undefined, process.stdout, process.stderr][fd];
  const isTerminal = isatty(fd);
  for await (const chunk of chunks) {
    const data = isTerminal ? forTerminal(chunk) : chunk;
    if (stream) await promisify<FileContents, void>(stream.write).call(stream, data);
    else writeFileSync(fd, data);
  }
}

/** Escapes control characters, which a terminal would obey. They can come from a seed or a file name, in any format. */
function forTerminal(chunk: FileContents): string {
  if (typeof chunk === "string") return printable(chunk, "\n\t");
  throw new InputError("This format is not text, and would garble the terminal. Give --out FILE, or use a pipe.");
}

/** Writes a second file in the folder of `output`, if that is a file. An existing one is kept: it may be the user's own art. */
export async function writeCompanionFile(output: string, name: string, contents: Uint8Array): Promise<void> {
  if ((await findDestination(output)).kind !== "file") return;
  const path = join(dirname(output), name);
  if (!existsSync(path)) await writeOutput(path, contents);
  else if (Buffer.compare(await readBytes(path), contents) !== 0)
    printMessage(`Kept ${path}, which was there already.`);
}

/** What an output path leads to. */
type Destination =
  /** A regular file, or a name that is still free. Links have been followed. */
  | { kind: "file"; path: string }
  /** A descriptor that this process was started with, such as standard error. */
  | { kind: "descriptor"; fd: number }
  /** A device, a named pipe or another process's descriptor. */
  | { kind: "device"; path: string };

const DESCRIPTOR_FOLDER = /^\/(?:dev|proc\/(\d+)(?:\/task\/\d+)?)\/fd$/;

/** `-` is standard output. Refuses a folder, a read-only file, and a file that could not be replaced in one step. */
export async function findDestination(path: string): Promise<Destination> {
  if (path === "-") return { kind: "descriptor", fd: 1 };
  const existing = await stat(path).catch(ignoreCodes("ENOENT"));
  if (existing?.isDirectory() || path.endsWith("/")) throw fileError("write", path, "it is a folder");

  const destination = await followLinks(path);
  if (destination.kind === "descriptor" && (destination.fd <= 2 || existing?.isFile())) return destination;
  if (destination.kind !== "file" || (existing && !existing.isFile())) return { kind: "device", path };

  // A rename would replace even a read-only file.
  if (existing) await access(destination.path, constants.W_OK);
  await access(dirname(destination.path), constants.W_OK).catch((error) => {
    throw existing ? fileError("write", path, "its folder takes no new files, so it cannot be replaced safely") : error;
  });
  return destination;
}

/** Unlike `realpath`, this follows a link to a file that does not exist yet, and stops at a descriptor. */
async function followLinks(path: string): Promise<Destination> {
  const folder = await realpath(dirname(path));
  const [isDescriptor, pid = process.pid] = DESCRIPTOR_FOLDER.exec(folder) ?? [];
  if (isDescriptor) {
    return Number(pid) === process.pid ? { kind: "descriptor", fd: Number(basename(path)) } : { kind: "device", path };
  }
  const link = await readlink(path).catch(ignoreCodes("EINVAL", "ENOENT", "UNKNOWN"));
  if (link === undefined) return { kind: "file", path: join(folder, basename(path)) };
  return followLinks(isAbsolute(link) ? link : `${folder}/${link}`);
}
