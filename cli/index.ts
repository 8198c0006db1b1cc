#!/usr/bin/env node

import { EXIT_STATUS } from "./exit-status.ts";
import { printMessage } from "./output/stderr.ts";

// Errors on standard output are handled at each write. Those on standard error cannot be reported anywhere.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

// Node's own status for a crash is 1, which here means "unsolvable".
process.on("uncaughtException", (error) => {
  printMessage(`mazewright: Failed unexpectedly: ${String(error).replace(/\s+/g, " ")}`);
  process.exit(EXIT_STATUS.failure);
});

// Imported only now, so that a broken installation is reported in the same way.
const { main } = await import("./main.ts");
process.exitCode = await main(process.argv.slice(2));
