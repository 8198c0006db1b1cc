// What kind of thing an output path leads to, and whether it can be written safely.
import { access, constants, readlink, realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join } from "node:path";
import { cannot, ignoring } from "./files.ts";

export type Destination =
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
  const existing = await stat(path).catch(ignoring("ENOENT"));
  if (existing?.isDirectory() || path.endsWith("/")) throw cannot("write", path, "it is a folder");

  const destination = await followLinks(path);
  if (destination.kind === "descriptor" && (destination.fd <= 2 || existing?.isFile())) return destination;
  if (destination.kind !== "file" || (existing && !existing.isFile())) return { kind: "device", path };

  // A rename would replace even a read-only file.
  if (existing) await access(destination.path, constants.W_OK);
  await access(dirname(destination.path), constants.W_OK).catch((error) => {
    throw existing ? cannot("write", path, "its folder takes no new files, so it cannot be replaced safely") : error;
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
  const link = await readlink(path).catch(ignoring("EINVAL", "ENOENT", "UNKNOWN"));
  if (link === undefined) return { kind: "file", path: join(folder, basename(path)) };
  return followLinks(isAbsolute(link) ? link : `${folder}/${link}`);
}
