import { html, type TemplateResult } from "lit";
import { viewOptions, wallOptions } from "../shared/elements/maze.ts";
import { pictureOptions } from "../shared/maze/drawing/options.ts";
import { textOptions } from "../shared/maze/drawing/text.ts";
import { DEFAULT_SIZE, mazeOptions, passageOptions } from "../shared/maze/options.ts";
import { parseOptions } from "../shared/maze/reading/options.ts";
import { mazeSearchOptions } from "../shared/maze/solving/options.ts";
import { isIgnoredInLink } from "../shared/options/links.ts";
import { linkTo } from "./common/api.ts";
import { ApiCards } from "./common/api-cards.ts";
import { type FormSettings, OptionForm, type OptionGroup } from "./common/form.ts";
import { languageOption } from "./common/language.ts";
import { showPage } from "./common/page.ts";
import { Query } from "./common/query.ts";
import type { Values } from "./common/values.ts";
import { Choices, renderAlgorithms } from "./maze/choices.ts";
import { FileOpener } from "./maze/file-opener.ts";
import { levelOptions } from "./maze/levels.ts";
import { LogoPicker } from "./maze/logo.ts";
import { renderMazeNeeds } from "./maze/needed-limits.ts";
import { OutlinePicker, renderStyles } from "./maze/outline-picker.ts";
import { isPrintOption, PrintSection } from "./maze/print.ts";
import { bookOnlyOptions } from "./maze/print-job.ts";
import { mazeRules, unfitAlgorithms } from "./maze/rules.ts";
import { apiInputFor, renderSharing } from "./maze/share.ts";
import { renderStudyLink } from "./maze/study-link.ts";
import { renderTaskLinks, taskSection } from "./maze/tasks.ts";
import { Viewer } from "./maze/viewer.ts";
import { PictureSolver } from "./picture/solver.ts";

/** The maze for a visit with no query. It is written into the URL, since a missing option means the library's default. */
const WELCOME = { mask: "heart", smooth: "true" };

const SEARCH_GROUP: OptionGroup = { title: "Search options and limits", names: Object.keys(mazeSearchOptions) };

const DISPLAY_GROUPS: OptionGroup[] = [
  {
    title: "Colours and lines",
    names: Object.keys({ ...pictureOptions, ...textOptions }).filter((name) => name !== "solution"),
  },
  { title: "Game and replay", names: ["solution", ...Object.keys({ ...viewOptions, ...languageOption })] },
];

/** The first two groups start closed even if their options are set, since the picture buttons set those too. */
const GENERATING_GROUPS: OptionGroup[] = [
  { title: "Size and seed", names: ["size", "rows", "cols", "seed", "daily"], isOpen: false },
  {
    title: "Algorithm and cells",
    names: ["algo", "shape", "pick", "braid", "difficulty", "mask", "smooth", "reveal", "islands"],
    isOpen: false,
  },
  { title: "Crossings, rooms and texture", names: Object.keys(passageOptions) },
  { title: "Start and goal", names: ["ends", "start", "goal", "goalDistance"] },
  ...DISPLAY_GROUPS,
];

/** With a file open, the options for reading it replace those for generating a maze. */
const FILE_GROUPS: OptionGroup[] = [
  { title: "How to read the file", names: ["walls", "terrain", "start", "goal"], isOpen: true },
  ...DISPLAY_GROUPS,
];

/** A picture's walls have been read already. */
const PICTURE_GROUPS: OptionGroup[] = [
  { title: "Start and goal", names: ["start", "goal"], isOpen: true },
  ...DISPLAY_GROUPS,
];

const query: Query = new Query(
  mazeRules(() => query.file !== undefined),
  onQueryChange,
);
const choices = new Choices(query);
const fileOpener = new FileOpener(query, update);
const outlinePicker = new OutlinePicker(query, update);
const logoPicker = new LogoPicker(query, fileOpener, update);
const pictureSolver = new PictureSolver(query, update);
const viewer = new Viewer(query, update);
const print = new PrintSection(query, update);
const apiCards = new ApiCards("maze", "/v1/maze.svg", update);

function onQueryChange(): void {
  fileOpener.reset();
  void pictureSolver.sync();
  if (!pictureSolver.isShown) void viewer.sync();
  update();
}

function update(): void {
  showPage("/", pictureSolver.isShown ? renderPicturePage() : renderMazePage());
}

function renderMazePage(): TemplateResult {
  const { maze } = viewer;
  const form = makeForm();
  const sharing =
    maze &&
    html`<div class="cards">${renderSharing(query, viewer)}</div>
      <div class="cards two">${apiCards.render(apiInputFor(query, viewer, maze))}</div>`;
  return html`
      ${renderPlayground(form)}
      ${taskSection("print", maze && html`<div class="card">${print.render(maze)}</div>`)}
      ${taskSection("share", sharing)}
      ${taskSection("solve", renderSolving())}
      ${taskSection("study", renderStudy(form))}`;
}

function renderPicturePage(): TemplateResult {
  return html`<div class="playground own-picture">
      ${renderHeadline()}
      <section class="preview" aria-label="The maze">${fileOpener.renderStatus()}${pictureSolver.renderPicture()}</section>
      <div class="settings">${pictureSolver.renderControls()}${fileOpener.renderViewSwitch()}${renderSolving()}</div>
    </div>`;
}

function renderHeadline(): TemplateResult {
  const newMaze = (): void =>
    fileOpener.close({ seed: query.rules.freshSeed(query.values), daily: undefined, solution: undefined });
  return html`<div class="headline">
    <h1>${query.file?.name ?? "Make a maze"}</h1>
    <button class=${pictureSolver.isShown ? "" : "primary"} @click=${newMaze}>New maze</button>
  </div>`;
}

function makeForm(): OptionForm {
  const { values } = query;
  const { fault } = viewer;
  const hasSize = ["rows", "cols", "mask", "maskText"].some((name) => name in values);
  const settings: FormSettings = {
    algo: { unfit: unfitAlgorithms(values) },
    size: { placeholder: hasSize ? "" : `${DEFAULT_SIZE}` },
    mask: { isWide: true },
    walls: { isWide: true },
    terrain: { suggestions: ["numbers"], isWide: true },
    heuristic: { placeholder: "default" },
    blocked: { placeholder: "1,1;9,9" },
    alt: { isWide: true },
    startIcon: { suggestions: ["mouse", "rabbit", "bee", "rocket", "🐶"] },
    goalIcon: { suggestions: ["nut", "carrot", "flower", "moon", "🦴"] },
  };
  if (fault?.option) settings[fault.option] = { ...settings[fault.option], fault: fault.message };
  return new OptionForm(query, settings);
}

/** The first screen: the maze, and the choices that make it. */
function renderPlayground(form: OptionForm): TemplateResult {
  const { file } = query;
  const { maze, refusal } = viewer;
  const nameFault = !file && refusal?.option === "maskText" ? refusal.message : undefined;
  // The name field and the Print section show their own errors, when they are on the page.
  const isShownHere = (name: string): boolean => !((name === "maskText" && !file) || (isPrintOption(name) && maze));
  const shown = nameFault ? html`<p class="muted">There is no maze until the name is put right.</p>` : viewer.render();
  const elsewhere = [
    ...Object.keys({ ...bookOnlyOptions, ...parseOptions, ...(file && wallOptions) }),
    ...SEARCH_GROUP.names,
    "maskText",
  ];
  const fileGroups = file?.picture ? PICTURE_GROUPS : FILE_GROUPS;
  return html`<div class="playground">
    ${renderHeadline()}
    ${file ? "" : choices.renderName(nameFault)}
    <section class="preview" aria-label="The maze">
      ${fileOpener.renderStatus()}${form.faults(isShownHere)}${shown}
      <div class="notices" role="status">${notices().map((text) => html`<p>${text}</p>`)}</div>
    </section>
    ${renderTaskLinks()}
    <div class="settings">
      ${file ? fileOpener.renderViewSwitch() : renderChoices()}
      ${form.panel(file ? fileGroups : GENERATING_GROUPS, elsewhere)}
    </div>
  </div>`;
}

function renderChoices(): TemplateResult {
  return html`${choices.renderLevels(viewer.measures?.solutionLength)}${outlinePicker.render()}${renderStyles(query)}
    ${choices.renderShapes()}${logoPicker.render()}
    <h2>More options</h2>`;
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

function renderSolving(): TemplateResult {
  return html`<div class="drop-zone">
    <p>Drop or paste a picture of any maze, or a maze in text, CSV, JSON or a micromouse file, and see the way through it.</p>
    ${fileOpener.renderButtons()}
  </div>`;
}

function renderStudy(form: OptionForm): TemplateResult {
  const { values } = query;
  const { maze } = viewer;
  const show = (patch: Values): void => {
    if (patch.algo) fileOpener.close(patch);
    else query.change(patch);
    scrollTo({ top: 0 });
  };
  return html`
    <div class="card">
      ${viewer.renderReport()}
      ${maze && renderMazeNeeds(query, maze)}
      <div class="row">
        ${maze && renderStudyLink(query, maze)}
        <button @click=${() => show({ replay: "search" })}>Watch the search</button>
        ${query.file ? "" : html`<button @click=${() => show({ replay: "build" })}>Watch it being built</button>`}
      </div>
      ${form.group(SEARCH_GROUP)}
    </div>
    ${renderAlgorithms(values.algo, unfitAlgorithms(values), (algo) => show({ algo }))}`;
}

if ([...new URLSearchParams(location.search).keys()].every((name) => isIgnoredInLink(name, query.rules.options))) {
  const options = Object.entries({ ...WELCOME, ...levelOptions("medium", WELCOME) }).filter(([, text]) => text);
  history.replaceState(history.state, "", linkTo(location.pathname, Object.fromEntries(options) as Values));
}
query.start();
