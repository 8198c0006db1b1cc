// Runs a development tool on a Node that is new enough for it, with its reporting and update checks off.
// Usage: node scripts/launch.js COMMAND [ARGUMENTS]
import { spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

const OFFLINE = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

/** @returns {string} The path of a Node 22.19 or later. */
function findNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 19)) return process.execPath;

  const prefix = join(root, ".node");
  const node = process.platform === "win32" ? join(prefix, "node.exe") : join(prefix, "bin", "node");
  if (!existsSync(node)) {
    console.error(`Node ${process.versions.node} is too old for the development tools. Installing Node 24 in .node/ …`);
    const args = [
      "create",
      "--yes",
      "--quiet",
      "--prefix",
      prefix,
      "--override-channels",
      "--channel",
      "conda-forge",
      "nodejs=24",
    ];
    if (spawnSync("micromamba", args, { stdio: ["ignore", "ignore", "inherit"] }).status !== 0) {
      console.error("That needs micromamba, and failed. Install Node 22.19 or later, or micromamba, and try again.");
      process.exit(1);
    }
  }
  return node;
}

/** On Windows, node_modules/.bin holds batch files, which need a shell that would split arguments at their spaces.
 * @param {string} command
 * @returns {string | undefined} The script that an installed package has for the command. */
function findScript(command) {
  const { packages } = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  const folder = Object.keys(packages).find(
    (each) => each.lastIndexOf("node_modules") === 0 && packages[each].bin?.[command],
  );
  return folder && join(root, folder, packages[folder].bin[command]);
}

const [command, ...args] = process.argv.slice(2);
const node = findNode();
const script = process.platform === "win32" ? findScript(command) : undefined;
const PATH = [dirname(node), join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter);
const child = spawn(script || command === "node" ? node : command, script ? [script, ...args] : args, {
  stdio: "inherit",
  // The package's own tests run it on the Node that the user has.
  env: { MAZEWRIGHT_USER_NODE: process.execPath, ...process.env, ...OFFLINE, PATH },
});
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]))
  process.on(signal, () => child.kill(signal));
child.on("exit", (status) => process.exit(status ?? 1));
child.on("error", ({ message }) => {
  console.error(`Cannot run ${command}: ${message}. Has "npm ci" been run?`);
  process.exit(1);
});
