import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { CLI } from "../../support/command-line.ts";
import { findProgram, userNode } from "../../support/environment.ts";

const NASTY = "a\x1b[2J\x9b\x7f\u202ez";
const ESCAPED = "a\\u001b[2J\\u009b\\u007f\\u202ez";
const controlsIn = (text) => [...text].filter((character) => "\x1b\x9b\x7f\u202e".includes(character));

const script = process.platform === "linux" && findProgram(["script"], "the tests on a terminal");

const TERMINAL_PATHS = ["/dev/tty", "/dev/stderr", "/dev/stdout", "/dev/fd/3 3>&1", "$(tty)"];

describe.runIf(script)("on a terminal", () => {
  test.each([
    "maze --format json",
    "measure --count 1 --format csv",
    ...TERMINAL_PATHS.map((path) => `measure --format csv --out ${path}`),
  ])("%s escapes its seed", (command) => {
    const { stdout } = spawnSync(script, ["-qec", `"$NODE" "$CLI" ${command} --seed "$SEED"`, "/dev/null"], {
      encoding: "utf8",
      env: { ...process.env, NODE: userNode, CLI, SEED: NASTY },
    });
    expect(stdout).toContain(ESCAPED);
    expect(controlsIn(stdout)).toEqual([]);
  });

  test.each(TERMINAL_PATHS)("a PNG is not written to %s", (path) => {
    const command = `"$NODE" "$CLI" maze --seed 1 --format png --out ${path}`;
    const env = { ...process.env, NODE: userNode, CLI };
    const { status, stdout } = spawnSync(script, ["-qec", command, "/dev/null"], { encoding: "utf8", env });
    expect({ status, stdout }).toEqual({
      status: 2,
      stdout: expect.stringMatching(/^mazewright: This format is not text/),
    });
  });
});
