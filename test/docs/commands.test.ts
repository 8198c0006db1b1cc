// The commands of a guide run in order in one folder, which holds the files that the guide says to save.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, scratchFolder } from "../support/command-line.ts";
import { userNode } from "../support/environment.ts";
import { commandsOf, filesOf, guideNames, readGuide } from "./guides.ts";

/** Stands in for the installed command. */
const INSTALLED = 'mazewright() { "$USER_NODE" "$CLI" "$@"; }';

// The book has a test of its own, which also reads the PDF.
const pages = guideNames.filter((name) => name !== "puzzle-book.md" && commandsOf(readGuide(name)).length > 0);

test.each(pages)("the commands of %s succeed, and print what it shows", (name) => {
  const [guide, cwd] = [readGuide(name), scratchFolder()];
  for (const { file, text } of filesOf(guide)) writeFileSync(join(cwd, file), text);

  for (const { command, output } of commandsOf(guide)) {
    const { status, stdout, stderr } = spawnSync("bash", ["-o", "pipefail", "-c", `${INSTALLED}\n${command}`], {
      cwd,
      env: { ...process.env, USER_NODE: userNode, CLI },
      encoding: "utf8",
    });
    expect(status, `${command}: ${stderr}`).toBe(0);
    // A guide shows all that a terminal would.
    const printed = stdout + stderr;
    const [shown, leftOut] = output.split("…");
    expect(leftOut === undefined ? printed : printed.slice(0, shown.length), command).toBe(shown);
  }
});
