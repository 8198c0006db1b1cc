import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { compileScript, parse } from "vue/compiler-sfc";
import { generateMaze, solveMaze } from "../../shared/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { root } from "../support/environment.ts";

const manual = readFileSync(join(root, "docs", "elements.md"), "utf8");

/** The first block of code in a language, after a heading of the manual. */
const recipe = (heading, language) =>
  manual.match(new RegExp(`^## ${heading}\n.*?^\`\`\`${language}\n(.*?)^\`\`\`$`, "ms"))[1];

function compileVue(isServer) {
  const { compilerOptions } = runInNewContext(recipe("Vue", "js"), { vue: (options) => options.template });
  const { descriptor } = parse(recipe("Vue", "vue"), { templateParseOptions: compilerOptions });
  const templateOptions = { compilerOptions, ssr: isServer, ssrCssVars: [] };
  return compileScript(descriptor, { id: "level", inlineTemplate: true, templateOptions }).content;
}

/** Apps around the recipes, which go on to the next seed when a level is finished. */
const FRAMEWORKS = [
  {
    name: "React",
    level: () => recipe("React", "jsx"),
    app: `
      import { StrictMode, useEffect, useState } from "react";
      import { Level } from "level";
      function Game() {
        const [scores, setScores] = useState([]);
        useEffect(() => void (window.isMounted = true), []);
        const onFinish = (moves) => setScores([...scores, moves]);
        return <><Level seed={scores.length + 1} onFinish={onFinish} /><output>{scores.join()}</output></>;
      }
      const app = <StrictMode><Game /></StrictMode>;`,
    render: `import { renderToString } from "react-dom/server"; console.log(renderToString(app));`,
    mount: `import { createRoot } from "react-dom/client"; createRoot(document.getElementById("app")).render(app);`,
    hydrate: `import { hydrateRoot } from "react-dom/client"; hydrateRoot(document.getElementById("app"), app);`,
  },
  {
    name: "Vue",
    level: compileVue,
    app: `
      import { createApp, createSSRApp, h } from "vue";
      import Level from "level";
      const Game = {
        data: () => ({ scores: [] }),
        mounted: () => (window.isMounted = true),
        render: ({ scores }) => [
          h(Level, { seed: scores.length + 1, onFinish: (moves) => scores.push(moves) }),
          h("output", scores.join()),
        ],
      };`,
    render: `import { renderToString } from "vue/server-renderer"; renderToString(createSSRApp(Game)).then(console.log);`,
    mount: `createApp(Game).mount("#app");`,
    hydrate: `createSSRApp(Game).mount("#app");`,
  },
];

/** In development mode, where the frameworks warn of unknown tags and of markup that differs from the server's. */
async function bundle(framework, entry) {
  const isServer = entry === "render";
  const level = {
    name: "level",
    setup(plugin) {
      plugin.onResolve({ filter: /^level$/ }, ({ path }) => ({ path, namespace: "manual" }));
      plugin.onLoad({ filter: /./, namespace: "manual" }, () => source(framework.level(isServer)));
    },
  };
  const source = (contents) => ({ contents, loader: "jsx", resolveDir: root });
  const { outputFiles } = await build({
    stdin: source(framework.app + framework[entry]),
    plugins: [level],
    jsx: "automatic",
    bundle: true,
    write: false,
    logLevel: "error",
    ...(isServer ? { platform: "node", format: "esm", packages: "external" } : { format: "esm" }),
    define: {
      __VUE_OPTIONS_API__: "true",
      __VUE_PROD_DEVTOOLS__: "false",
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: "false",
    },
  });
  return outputFiles[0].text;
}

async function renderOnServer(framework) {
  const input = await bundle(framework, "render");
  return execFileSync(process.execPath, ["--input-type=module"], { input, cwd: root, encoding: "utf8" }).trim();
}

describe.skipIf(!browserPath)("the manual's recipes", () => {
  const world = useBrowser();

  async function expectTwoLevelsPlayed(markup, script) {
    world.files.set("/app.js", script);
    world.files.set(
      "/app.html",
      `<!doctype html><div id="app">${markup}</div><script type="module" src="/app.js"></script>`,
    );
    const page = await world.visit(`${world.hostOrigin}/app.html`);
    await page.waitForFunction(() => window.isMounted);
    const scores = [];
    for (const seed of [1, 2]) {
      const { moves } = solveMaze(generateMaze({ size: 12, seed }));
      await page.getByRole("status").filter({ hasText: "Reach the star" }).waitFor();
      await page.getByRole("application").focus();
      for (const move of moves) await page.keyboard.press(move.replace(/./, (first) => `Arrow${first.toUpperCase()}`));
      scores.push(moves.length);
      await expect.poll(() => page.locator("#app > output").textContent(), { timeout: 10_000 }).toBe(scores.join());
    }
    const complaints = (await page.consoleMessages()).filter((message) => /warning|error/.test(message.type()));
    expect(complaints.map((message) => message.text())).toEqual([]);
  }

  describe.each(FRAMEWORKS)("$name", (framework) => {
    test("rendered in the browser, it tells of each win once and follows a new seed", async () => {
      await expectTwoLevelsPlayed("", await bundle(framework, "mount"));
    });

    test("rendered on a server and hydrated, it does the same", async () => {
      const markup = await renderOnServer(framework);
      expect(markup).toContain('<maze-widget size="12" seed="1">');
      await expectTwoLevelsPlayed(markup, await bundle(framework, "hydrate"));
    });
  });
});
