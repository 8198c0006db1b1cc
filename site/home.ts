import { html, nothing, type TemplateResult } from "lit";
import { wallOptions } from "../shared/elements/maze.ts";
import { mazeOptions } from "../shared/maze/options.ts";
import { parseOptions } from "../shared/maze/reading/options.ts";
import { ApiCards } from "./common/api-cards.ts";
import type { OptionForm } from "./common/form.ts";
import type { Values } from "./common/values.ts";
import { Choices, renderAlgorithms } from "./maze/choices.ts";
import { DISPLAY_GROUPS, fileGroup, GENERATING_GROUPS } from "./maze/groups.ts";
import { LogoPicker } from "./maze/logo.ts";
import { OutlinePicker, renderStyles } from "./maze/outline-picker.ts";
import { MazePage } from "./maze/page.ts";
import { unfitAlgorithms } from "./maze/rules.ts";
import { apiInputFor, renderSharing } from "./maze/share.ts";
import { linkedTask, PRINT_NAMES } from "./maze/tasks.ts";

const page = new MazePage("/", render);
const { query, viewer, fileOpener, update } = page;
const choices = new Choices(query);
const outlinePicker = new OutlinePicker(query, update);
const logoPicker = new LogoPicker(query, fileOpener, update);
const apiCards = new ApiCards("maze", "/v1/maze.svg", update);

function render(): TemplateResult {
  const { file } = query;
  const { maze, refusal } = viewer;
  const form = page.makeForm();
  const nameFault = !file && refusal?.option === "maskText" ? refusal.message : undefined;
  // The name field shows its own error.
  const isShownHere = (name: string): boolean => name !== "maskText" || Boolean(file);
  const shown = nameFault ? html`<p class="muted">There is no maze until the name is put right.</p>` : viewer.render();
  return html`<div class="playground make">
      <div class="headline">
        <h1>${file?.name ?? "Make a maze"}</h1>
        <button @click=${showSharing} ?disabled=${!maze}>Share</button>
        <button class="primary" @click=${page.newMaze}>New maze</button>
      </div>
      ${file ? nothing : choices.renderName(nameFault)}
      <section class="preview" aria-label="The maze">
        ${fileOpener.renderStatus()}${form.faults(isShownHere)}${page.renderVerdict()}${shown}
        <div class="notices" role="status">${notices().map((text) => html`<p>${text}</p>`)}</div>
      </section>
      <div class="settings">
        ${file ? nothing : renderChoices()}
        <h2>More options</h2>
        ${renderOptions(form)}
      </div>
    </div>
    <details class="task" id="share">
      <summary>Share, download or embed</summary>
      ${
        maze
          ? html`<div class="cards">${renderSharing(query, viewer)}</div>
            <div class="cards two">${apiCards.render(apiInputFor(query, viewer, maze))}</div>`
          : html`<p class="muted">This needs a maze. See the message above.</p>`
      }
    </details>`;
}

function renderChoices(): TemplateResult {
  return html`${choices.renderLevels(viewer.measures?.solutionLength)}${outlinePicker.render()}${renderStyles(query)}
    ${choices.renderShapes()}${logoPicker.render()}`;
}

function renderOptions(form: OptionForm): TemplateResult {
  const { file, values } = query;
  const elsewhere = [...PRINT_NAMES, ...Object.keys({ ...parseOptions, ...(file && wallOptions) }), "maskText"];
  const extra = renderAlgorithms(values.algo, unfitAlgorithms(values), (algo) =>
    query.change({ algo }, { push: true }),
  );
  const groups = file
    ? [{ ...fileGroup(file), isOpen: true }, ...DISPLAY_GROUPS]
    : GENERATING_GROUPS.map((group) => (group.names.includes("algo") ? { ...group, extra } : group));
  return form.panel([...groups, page.searchGroup()], elsewhere);
}

/** Tells the visitor where a hidden picture is, and why the chosen algorithm or outline is not being used. */
function notices(): string[] {
  const { algo, mask, maskText } = query.file ? ({} as Values) : query.idleValues;
  if (!query.file && query.values.reveal === "true") {
    const hint = `Solve the maze, and the way through shows the hidden ${query.values.mask ? "picture" : "word"}.`;
    return viewer.maze && !viewer.showsWay ? [hint] : [];
  }
  return [
    algo && `${algo} does not fit this shape, size and outline, so ${mazeOptions.algo.default} carves this maze.`,
    (mask || maskText) && `A circle takes no outline. Your ${mask ? "outline" : "name"} comes back with another shape.`,
  ].filter(Boolean);
}

function showSharing(): void {
  const section = document.getElementById("share") as HTMLDetailsElement;
  section.open = true;
  section.querySelector("summary")?.focus({ preventScroll: true });
  section.scrollIntoView();
}

const task = linkedTask();
if (task === "print" || task === "solve") location.replace(`/${task}${location.search}`);
else {
  page.start();
  if (task) await viewer.sync();
  if (task === "share") showSharing();
  if (task === "study" && page.studyLink) location.replace(page.studyLink.href);
}
