// Usage: node --import peak.ts PROGRAM. Prints the program's peak megabytes on standard error as it ends.
import { writeSync } from "node:fs";
import { megabytesOf } from "../processes.ts";

process.on("exit", () => writeSync(process.stderr.fd, `${megabytesOf("self", "VmHWM")}`));
