import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export interface ChildSettings {
  input?: string | undefined;
  env?: Record<string, string>;
  /** For Node itself. */
  flags?: string[];
}

/** Runs a script of children/, which prints its figures as JSON. Memory is measured so, to inherit no garbage. */
export function runChild<Figures>(script: string, args: (string | number)[], settings: ChildSettings = {}): Figures {
  const { input = "", env, flags = [] } = settings;
  const path = fileURLToPath(new URL(`children/${script}.ts`, import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [...flags, path, ...args.map(String)], { input, env }).toString());
}
