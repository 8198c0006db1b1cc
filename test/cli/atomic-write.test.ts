import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { CLI, expectBadInput, mazewright, scratchFolder } from "../support/command-line.ts";
import { userNode } from "../support/environment.ts";

describe.runIf(process.platform === "linux")("writing a file", () => {
  const MAZE = "maze --seed 1 --size 40";
  let cwd = "";
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  const shell = (script) =>
    spawnSync("sh", ["-c", `mazewright() { "$NODE" "$CLI" "$@"; }; ${script}`], {
      cwd,
      encoding: "utf8",
      env: { ...process.env, NODE: userNode, CLI },
    });

  beforeEach(() => {
    cwd = scratchFolder();
    writeFileSync(join(cwd, "old.txt"), "old");
  });

  test.each([
    [`ulimit -f 4; mazewright ${MAZE} --out old.txt`, "too large"],
    [`ulimit -f 4; mazewright ${MAZE} --count 9 --format jsonl --out old.txt`, "too large"],
    ["mazewright maze --size 2 --count 5 --unique --format jsonl --out old.txt", "--unique"],
    [`mazewright ${MAZE} --out /dev/full`, "no space"],
    [`mazewright ${MAZE} >/dev/full`, "no space"],
    [`mazewright ${MAZE} --count 9 >/dev/full`, "no space"],
  ])("%s fails in one line, and leaves all as it was", (script, cause) => {
    expectBadInput(shell(script), cause);
    expect([readdirSync(cwd), read("old.txt")]).toEqual([["old.txt"], "old"]);
  });

  test("a short write to redirected output is a failure", () => {
    expectBadInput(shell(`ulimit -f 4; mazewright ${MAZE} >new.txt`), "too large");
  });

  test("an interrupt leaves all as it was", async () => {
    const child = spawn(userNode, [CLI, ..."maze --count 1000000000 --format jsonl --out old.txt".split(" ")], { cwd });
    await vi.waitUntil(() => readdirSync(cwd).length > 1, 20_000).finally(() => child.kill("SIGINT"));
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    expect([readdirSync(cwd), read("old.txt")]).toEqual([["old.txt"], "old"]);
  });

  test("keeps its mode", () => {
    chmodSync(join(cwd, "old.txt"), 0o660);
    mazewright(`${MAZE} --out old.txt`, { cwd });
    expect([statSync(join(cwd, "old.txt")).mode & 0o777, read("old.txt")]).toEqual([0o660, mazewright(MAZE).stdout]);
  });

  test.each(["old.txt", "new.txt"])("follows a link to %s", (target) => {
    symlinkSync(target, join(cwd, "link"));
    mazewright(`${MAZE} --out link`, { cwd });
    expect([lstatSync(join(cwd, "link")).isSymbolicLink(), read(target)]).toEqual([true, mazewright(MAZE).stdout]);
  });

  test.each([
    `mazewright ${MAZE} --out /dev/stdout`,
    `mkfifo pipe; cat pipe & mazewright ${MAZE} --out pipe; wait`,
    `exec 3<>old.txt; mazewright ${MAZE} --out /dev/fd/3; cat <&3`,
  ])("%s writes directly", (script) => {
    expect(shell(script).stdout).toBe(mazewright(MAZE).stdout);
  });
});
