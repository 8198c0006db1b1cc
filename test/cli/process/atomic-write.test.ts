import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { CLI, expectBadInput, runShell, scratchFolder, spawnMazewright } from "../../support/command-line.ts";
import { userNode } from "../../support/environment.ts";

describe.runIf(process.platform === "linux")("writing a file", () => {
  const MAZE = "maze --seed 1 --size 40";
  let cwd = "";
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  const shell = (script) => runShell(script, { cwd });

  beforeEach(() => {
    cwd = scratchFolder();
    writeFileSync(join(cwd, "old.txt"), "old");
  });

  test.each([
    [`ulimit -f 4; mazewright ${MAZE} --out old.txt`, "too large"],
    [`ulimit -f 4; mazewright ${MAZE} --count 9 --format jsonl --out old.txt`, "too large"],
    ["mazewright maze --seed 1 --size 2 --count 5 --unique --format jsonl --out old.txt", "--unique"],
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

  /** Sends the signal a moment after the seed is told, and checks that it is what ended the command. */
  async function interrupt(command, signal) {
    const child = spawn(userNode, [CLI, ...command.split(" ")], { cwd });
    onTestFinished(() => void child.kill("SIGKILL"));
    const exit = once(child, "exit");
    expect(String(await once(child.stderr, "data"))).toMatch(/^seed: \w+\n$/);
    await setTimeout(200);
    child.kill(signal);
    expect(await exit).toEqual([null, signal]);
  }

  test.each([
    ["maze --count 1000000000 --format jsonl", "SIGINT"],
    ["measure --size 4096 --difficulty hard --count 2 --format jsonl", "SIGINT"],
    ["measure --size 4096 --difficulty hard --format csv", "SIGTERM"],
    ["maze --size 4096 --difficulty hard", "SIGINT"],
    ["puzzle solve --size 7", "SIGTERM"],
    ["book --count 1000 --size 60 --difficulty hard --format pdf", "SIGINT"],
  ])("%s tells its seed first, and %s leaves all as it was", async (command, signal) => {
    await interrupt(`${command} --out old.txt`, signal);
    expect([readdirSync(cwd), read("old.txt")]).toEqual([["old.txt"], "old"]);
  });

  test("an interrupted batch of files leaves only whole ones", async () => {
    await interrupt("maze --size 60 --count 1000000 --out m{n}.svg", "SIGINT");
    for (const name of readdirSync(cwd).filter((name) => name !== "old.txt")) {
      expect([name, read(name).slice(-7)]).toEqual([expect.stringMatching(/^m\d+\.svg$/), "</svg>\n"]);
    }
  });

  // Root may write anywhere, so it runs these as the user "nobody", if that user can read the build.
  const asUser = process.getuid?.() === 0 ? { uid: 65534 } : {};

  test
    .runIf(spawnMazewright("--version", asUser).status === 0)
    .each([MAZE, "maze --count 2 --format jsonl", "puzzle solve --lines --format jsonl", "book --format pdf"])(
    "%s is refused in a folder that takes no new files",
    (command) => {
      chmodSync(join(cwd, "old.txt"), 0o666);
      chmodSync(cwd, 0o555);
      const result = spawnMazewright(`${command} --out old.txt`, { cwd, ...asUser });
      chmodSync(cwd, 0o700);
      expectBadInput(result, "takes no new files");
      expect(read("old.txt")).toBe("old");
    },
  );

  test.each(["/dev/stderr 2>>", "/dev/fd/1 >>", "/dev/stdout >>", "/proc/self/fd/2 2>>", "/dev/fd/3 3>>"])(
    "--out %s appends",
    (redirect) => {
      expect(shell(`mazewright ${MAZE} --out ${redirect}old.txt`).status).toBe(0);
      expect(read("old.txt")).toBe(`old${spawnMazewright(MAZE).stdout}`);
    },
  );

  test("a descriptor is written at its position, between what others write to it", () => {
    shell(`{ echo before >&3; mazewright ${MAZE} --out /dev/fd/3; echo after >&3; } 3>log`);
    expect(read("log")).toBe(`before\n${spawnMazewright(MAZE).stdout}after\n`);
  });

  test("keeps its mode", () => {
    chmodSync(join(cwd, "old.txt"), 0o660);
    spawnMazewright(`${MAZE} --out old.txt`, { cwd });
    expect([statSync(join(cwd, "old.txt")).mode & 0o777, read("old.txt")]).toEqual([
      0o660,
      spawnMazewright(MAZE).stdout,
    ]);
  });

  test.each(["old.txt", "new.txt"])("follows a link to %s", (target) => {
    symlinkSync(target, join(cwd, "link"));
    spawnMazewright(`${MAZE} --out link`, { cwd });
    expect([lstatSync(join(cwd, "link")).isSymbolicLink(), read(target)]).toEqual([true, spawnMazewright(MAZE).stdout]);
  });

  test.each([
    `mazewright ${MAZE} --out /dev/stdout`,
    `mkfifo pipe; cat pipe & mazewright ${MAZE} --out pipe; wait`,
    `mazewright ${MAZE} --out /dev/fd/3 3>&1 | cat`,
  ])("%s writes directly", (script) => {
    expect(shell(script).stdout).toBe(spawnMazewright(MAZE).stdout);
  });
});
