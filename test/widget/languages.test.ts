import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fillLabel, readLabels } from "../../widget/common/labels.ts";
import { TRANSLATIONS } from "../../widget/languages/index.ts";
import { MAZE_LABELS } from "../../widget/maze/labels.ts";
import { PUZZLE_LABELS } from "../../widget/puzzle/labels.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { change, press, statusOf } from "../support/widgets.ts";

const ENGLISH = { maze: MAZE_LABELS, puzzle: PUZZLE_LABELS };

const textsOf = (label) => (typeof label === "string" ? [label] : Object.values(label).flatMap(textsOf));
const pluralsOf = (label) => (typeof label === "string" ? [] : [label, ...Object.values(label).flatMap(pluralsOf)]);
const placeholdersOf = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

test("every file of translations can be loaded", () => {
  const files = ["index", "translation", ...TRANSLATIONS.keys()].map((name) => `${name}.ts`);
  expect(readdirSync("widget/languages").sort()).toEqual(files.sort());
});

describe.each(["en", ...TRANSLATIONS.keys()])("%s", (language) => {
  test.each(["maze", "puzzle"])(
    "has the %s's labels, their placeholders and every plural category",
    async (element) => {
      const file = TRANSLATIONS.get(language);
      await file?.load();
      const labels = file ? { ...file.module.default.common, ...file.module.default[element] } : ENGLISH[element];
      const categories = new Intl.PluralRules(language).resolvedOptions().pluralCategories.sort();
      expect(Object.keys(labels).sort()).toEqual(Object.keys(ENGLISH[element]).sort());
      for (const [name, english] of Object.entries(ENGLISH[element])) {
        const expected = placeholdersOf(textsOf(english)[0]);
        for (const text of textsOf(labels[name])) expect(placeholdersOf(text), name).toEqual(expected);
        for (const forms of pluralsOf(labels[name])) expect(Object.keys(forms).sort(), name).toEqual(categories);
        if (categories.length > 1 && typeof english !== "string") expect(labels[name], name).toBeTypeOf("object");
      }
    },
  );
});

test("each number of a label chooses a form, and is written as the language writes it", () => {
  expect(fillLabel(MAZE_LABELS.maze, { rows: 1, cols: 1200 })).toBe("A maze of 1 row and 1,200 columns.");
  expect(fillLabel(MAZE_LABELS.maze, { rows: 2, cols: 1 })).toBe("A maze of 2 rows and 1 column.");
  expect(fillLabel("{a} {b} {c}", { a: 1234.5, b: 0.00001 }, "de")).toBe("1.234,5 0,00001 {c}");
  const polish = { one: "{n} ruch", few: "{n} ruchy", other: "{n} ruchów" };
  expect([1, 22, 5].map((n) => fillLabel(polish, { n }, "pl"))).toEqual(["1 ruch", "22 ruchy", "5 ruchów"]);
});

test.each([[{ one: "a" }], [{ once: "a", other: "b" }], [{ other: 1 }], [["a"]], [null]])(
  "the label %j is refused",
  (solved) => {
    expect(() => readLabels({ solved }, MAZE_LABELS)).toThrow(/plural category.*"solved"/);
  },
);

describe.skipIf(!browserPath)("an element's language", () => {
  const world = useBrowser();
  const button = (page, name) => page.getByRole("button", { name, exact: true }).waitFor();
  const filesOf = (page) => page.requests.flatMap((url) => url.match(/chunk-(de|es|fr|ja|pt|zh)-/)?.[1] ?? []);

  /** Adds an element inside a shadow root inside `lang`. `window.texts` gets all that it ever shows. */
  const addInShadow = (page, lang) =>
    page.evaluate((lang) => {
      const outer = Object.assign(document.createElement("div"), { id: "outer", lang });
      const widget = document.createElement("maze-widget");
      document.body.replaceChildren(outer);
      outer.attachShadow({ mode: "open" }).append(widget);
      window.texts = [];
      new MutationObserver(() => texts.push(widget.shadowRoot.textContent)).observe(widget.shadowRoot, {
        subtree: true,
        childList: true,
        characterData: true,
      });
    }, lang);

  test("comes through a shadow root with no English first, and follows changes without ending the game", async () => {
    const page = await world.embed("<maze-widget></maze-widget>");
    await button(page, "Hint");
    await addInShadow(page, "de-AT");
    await press(page, "Tipp");
    expect(await page.evaluate("texts.join()")).not.toContain("Hint");
    expect(filesOf(page)).toEqual(["de"]);
    await page.evaluate("outer.removeAttribute('lang'); document.documentElement.lang = 'ja'");
    await button(page, "ヒント");
    expect(await statusOf(page)).toContain("ヒント：");
    await change(page, (widget) => widget.setAttribute("lang", "fr_CA"));
    await button(page, "Indice");
    for (const lang of ["it", "pt", "", "zh-Hans", "not a tag"]) {
      await change(page, (widget, lang) => widget.setAttribute("lang", lang), lang);
      await button(page, { pt: "Dica", "zh-Hans": "提示" }[lang] ?? "Hint");
    }
    expect(await page.locator("[part=frame]").getAttribute("lang")).toBe("en");
  });

  test("is English if the file fails, or until a slow one comes", async () => {
    const page = await world.embed("<maze-widget></maze-widget>");
    await page.route("**/chunk-de-*", (route) => route.abort());
    const held = new Promise((resolve) => page.route("**/chunk-es-*", resolve));
    await button(page, "Hint");
    await addInShadow(page, "de");
    await button(page, "Hint");
    await addInShadow(page, "es");
    await button(page, "Hint");
    await (await held).continue();
    await button(page, "Pista");
  });

  test("writes the numbers outside labels too", async () => {
    const page = await world.embed('<maze-widget lang="de" size="4" replay="build"></maze-widget>');
    expect(await page.getByRole("combobox", { name: "Tempo" }).textContent()).toContain("0,25×");
  });

  test("gives way to labels, whose plurals follow the page's language even if it is not built in", async () => {
    const labels = JSON.stringify({ hint: "Hilf mir", puzzle: { few: "{rows} rzędy", other: "{rows} rzędów" } });
    const page = await world.embed(`<puzzle-widget lang="de" labels='${labels}'></puzzle-widget>`);
    await button(page, "Hilf mir");
    await button(page, "Lösen");
    await change(page, (widget) => widget.setAttribute("lang", "pl"), undefined, "puzzle-widget");
    await button(page, "Solve");
    expect(await page.locator("puzzle-widget").ariaSnapshot()).toContain("3 rzędy");
  });
});
