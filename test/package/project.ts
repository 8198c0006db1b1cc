import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect } from "vitest";
import { root, userNode } from "../support/environment.ts";

// A user has their own Node, and none of the checkout's tools.
const outsideFolders = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(root));
// Nor have they the tests' NODE_ENV, with which Vite would make a development build.
const env = {
  ...process.env,
  NODE_ENV: undefined,
  PATH: [dirname(userNode), ...outsideFolders].join(delimiter),
  // npm 12 refuses a git URL without this.
  npm_config_allow_git: "root",
};

/** On Windows, npm and a package's commands are batch files, which only a shell starts. */
function spawnCommand(command, args, options) {
  const isBatchFile = process.platform === "win32" && (command === "npm" || command.includes(".bin"));
  if (!isBatchFile) return spawnSync(command, args, options);
  const words = [command, ...args].map((word) => (word === "npm" ? word : `"${word}"`));
  return spawnSync(words.join(" "), { ...options, shell: true });
}

/** Somebody's project, in a temporary folder, for the tests of one `describe`. */
export function useProject() {
  const project = {
    folder: "",
    write: (name, text) => writeFileSync(join(project.folder, name), text),
    attempt: (command, ...args) => spawnCommand(command, args, { cwd: project.folder, env, encoding: "utf8" }),
    start: (command, ...args) => spawn(command, args, { cwd: project.folder, env }),
    /** The output of a command that must succeed. */
    run(command, ...args) {
      const { status, stdout, stderr, error } = project.attempt(command, ...args);
      expect(status, `${command} ${args.join(" ")}\n${error ?? stdout + stderr}`).toBe(0);
      return stdout;
    },
    /** Runs one of the checkout's tools, on the Node that runs the tests. */
    runTool: (name, ...args) => project.run(process.execPath, join(root, "scripts", "launch.js"), name, ...args),
  };
  beforeAll(() => {
    project.folder = mkdtempSync(join(tmpdir(), "mazewright-"));
    project.write("package.json", JSON.stringify({ private: true, type: "module" }));
  });
  afterAll(() => rmSync(project.folder, { recursive: true, force: true }));
  return project;
}

/** Packs dist/ as it stands, since other tests are reading it. Returns the tarball's path. */
export function pack(project) {
  return join(project.folder, project.run("npm", "pack", root, "--ignore-scripts", "--silent").trim());
}

/** Commits the working tree, unbuilt, to a repository of its own. Returns its URL. */
export function commit(project) {
  const repository = join(project.folder, "mazewright.git");
  const settings = ["user.name=test", "user.email=test@example.invalid", "commit.gpgSign=false"];
  const options = [
    "-C",
    root,
    "--git-dir",
    repository,
    "--work-tree",
    root,
    ...settings.flatMap((each) => ["-c", each]),
  ];
  project.run("git", "init", "--bare", repository);
  project.run("git", ...options, "add", "--all");
  project.run("git", ...options, "commit", "--no-verify", "--message", "Working tree");
  return `git+${pathToFileURL(repository)}`;
}
