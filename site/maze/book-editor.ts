// What a book holds: a ready theme, its sections, and the pages at its front.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { ICON_NAMES } from "../../shared/drawing/icon-names.ts";
import { OUTLINE_NAMES, type OutlineName } from "../../shared/maze/building/masks/options.ts";
import { builtInMask } from "../../shared/maze/building/masks/outlines.ts";
import { choice } from "../common/page.ts";
import type { Query } from "../common/query.ts";
import { CELL_SHAPES, type Chapter } from "./chapters.ts";
import { type Change, listEditor, menuField, onChange, textField } from "./list-editor.ts";
import { drawMask } from "./outline-picker.ts";
import { THEMES } from "./themes.ts";

interface FrontPage {
  title?: string;
  text: string;
}

const LEVELS = { easy: "Easy, 4–6", medium: "Medium, 7–9", hard: "Hard, 10+", expert: "Expert" };
const STYLES = { "": "Outline", matching: "With a story", hidden: "Hidden" };
const NEW_CHAPTER: Chapter = { count: 12, level: "easy" };

/** Sections say these for themselves. */
const REPLACED = { sections: undefined, cycle: undefined, rising: undefined, sizeTo: undefined, order: undefined };

const FRONT_PAGES: Record<string, FrontPage> = {
  "Add a copyright page": { text: `Copyright © ${new Date().getFullYear()}. All rights reserved.` },
  "Add instructions": {
    title: "How to play",
    text: "Draw a line from the start to the goal, without crossing a wall. At a dead end, go back and try another way.",
  },
};

const named = (names: readonly string[]): Record<string, string> =>
  Object.fromEntries(names.toSorted().map((name) => [name, name]));
const toJson = (items: object[]): string | undefined => (items.length > 0 ? JSON.stringify(items) : undefined);
const drawOutline = (name: OutlineName): TemplateResult =>
  html`${guard([name], () => drawMask(builtInMask(name), 60))}`;

/** A theme replaces the sections, so it adds a history entry, and Back undoes it. */
export function renderThemes(query: Query): TemplateResult {
  const { values } = query;
  const hasOwnTitle = values.title && !THEMES.some(({ title }) => title === values.title);
  const buttons = THEMES.map(({ name, suits, picture, title, chapters }) => {
    const patch = {
      ...REPLACED,
      chapters: toJson(chapters),
      titlePage: "true",
      smallPrint: "false",
      ...(!hasOwnTitle && { title }),
    };
    const label = html`${name} <small>${suits}</small>`;
    return choice(label, drawOutline(picture), patch.chapters === values.chapters, () =>
      query.change(patch, { push: true }),
    );
  });
  return html`<fieldset><legend>Start from a theme</legend><div class="choices themes">${buttons}</div></fieldset>`;
}

export function renderChapters(query: Query): TemplateResult {
  const chapters: Chapter[] = JSON.parse(query.values.chapters ?? "[]");
  // With `count`, it is still a book once the last section is removed.
  const { count = String(NEW_CHAPTER.count) } = query.values;
  const save = (next: Chapter[]): void => query.change({ ...REPLACED, count, chapters: toJson(next) });
  return html`<fieldset class="list">
    <legend>Sections</legend>
    ${chapters.length > 0 || query.values.sections ? nothing : html`<p class="muted">With no sections, every maze is like the one on show.</p>`}
    ${listEditor("section", chapters, save, chapterFields)}
    <button @click=${() => save([...chapters, NEW_CHAPTER])}>${query.values.sections ? "Start again with new sections" : "Add a section"}</button>
  </fieldset>`;
}

function chapterFields(chapter: Chapter, change: Change<Chapter>): TemplateResult {
  const { outlines = [], style, prompt, startIcon, goalIcon } = chapter;
  const setOutlines = (next: string[]): void =>
    change(next.length > 0 ? { outlines: next, shape: undefined } : { outlines: undefined, style: undefined });
  const chip = (name: OutlineName, index: number): TemplateResult =>
    html`<button aria-label="Remove ${name}" @click=${() => setOutlines(outlines.toSpliced(index, 1))}>${drawOutline(name)}${name} ×</button>`;
  const unused = { "": "Choose…", ...named(OUTLINE_NAMES.filter((name) => !outlines.includes(name))) };
  const icons = { "": style === "matching" ? "to match" : "as the book", ...named(ICON_NAMES) };
  const setCount = (text = ""): void => change({ count: /^\d+$/.test(text) ? Number(text) : text });
  return html`
    ${textField("Title", chapter.title, (title) => change({ title }))}
    <div class="print-words">
      <label class="print-count">How many<input type="text" inputmode="numeric" .value=${String(chapter.count)} @change=${onChange(setCount)} /></label>
      ${menuField("Level", LEVELS, chapter.level, (level) => change({ level }))}
    </div>
    <div class="print-words">
      ${menuField("Add an outline", unused, "", (name) => name && setOutlines([...outlines, name]))}
      ${
        outlines.length > 0
          ? menuField("Style", STYLES, style, (style) => change({ style }))
          : menuField("Cells", CELL_SHAPES, chapter.shape ?? "square", (shape) => change({ shape }))
      }
    </div>
    ${outlines.length > 0 ? html`<div class="chips">${outlines.map(chip)}</div>` : nothing}
    <details>
      <summary>Prompt and pictures${prompt || startIcon || goalIcon ? html`<span class="badge">set</span>` : nothing}</summary>
      ${textField("Prompt", prompt, (prompt) => change({ prompt }))}
      <div class="print-words">
        ${menuField("At the start", icons, startIcon, (startIcon) => change({ startIcon }))}
        ${menuField("At the goal", icons, goalIcon, (goalIcon) => change({ goalIcon }))}
      </div>
    </details>`;
}

export function renderFrontMatter(query: Query): TemplateResult {
  const pages: FrontPage[] = JSON.parse(query.values.frontMatter ?? "[]");
  const save = (next: FrontPage[]): void => query.change({ frontMatter: toJson(next) });
  const fields = ({ title, text = "" }: FrontPage, change: Change<FrontPage>): TemplateResult =>
    html`${textField("Heading", title, (title) => change({ title }))}
      <label>Text<textarea rows="3" .value=${text} @change=${onChange((text = "") => change({ text }))}></textarea></label>`;
  const add = ([label, page]: [string, FrontPage]): TemplateResult =>
    html`<button @click=${() => save([...pages, page])}>${label}</button>`;
  return html`<fieldset class="list">
    <legend>Pages at the front</legend>
    ${listEditor("front page", pages, save, fields)}
    <div class="print-options">${Object.entries(FRONT_PAGES).map(add)}</div>
  </fieldset>`;
}
