import { html, type TemplateResult } from "lit";
import { wallOptions } from "../shared/elements/maze.ts";
import { DEFAULT_SIZE, mazeOptions } from "../shared/maze/options.ts";
import { parseOptions } from "../shared/maze/reading/options.ts";
import { freshSeed } from "../shared/seed.ts";
import { linkTo } from "./common/api.ts";
import { Form } from "./common/form.ts";
import { showPage } from "./common/page.ts";
import { Query } from "./common/query.ts";
import { Routes } from "./common/routes.ts";
import type { Values } from "./common/values.ts";
import { renderAlgorithms } from "./maze/algorithms.ts";
import { Choices } from "./maze/choices.ts";
import { Compare } from "./maze/compare.ts";
import { FILE_GROUPS, MAKING_GROUPS, SEARCH } from "./maze/groups.ts";
import { jobSection, renderJobs } from "./maze/jobs.ts";
import { levelOptions } from "./maze/levels.ts";
import { Logo } from "./maze/logo.ts";
import { Opener } from "./maze/opener.ts";
import { isPrintOption, Print } from "./maze/print.ts";
import { bookOnlyOptions } from "./maze/print-job.ts";
import { mazeRules, unfitAlgorithms } from "./maze/rules.ts";
import { renderSharing, subjectOf } from "./maze/share.ts";
import { Viewer } from "./maze/viewer.ts";

/** For a visit with no query. It goes into the URL, where an option that is left out has the library's default. */
const WELCOME = { mask: "heart" };

const query: Query = new Query(
  mazeRules(() => query.file !== undefined),
  follow,
);
const choices = new Choices(query);
const logo = new Logo(query, update);
const opener = new Opener(query, update);
const viewer = new Viewer(query, update);
const print = new Print(query, update);
const compare = new Compare(query, update);
const routes = new Routes("maze", "/v1/maze.svg", update);

function follow(): void {
  opener.forgetFailure();
  void viewer.follow();
  update();
}

function update(): void {
  const { file } = query;
  const { maze } = viewer;
  const form = makeForm();
  const sharing =
    maze &&
    html`<div class="cards">${renderSharing(query, viewer)}</div>
      <div class="cards two">${routes.render(subjectOf(query, viewer, maze))}</div>`;
  showPage(
    "/",
    html`
      ${renderPlayground(form)}
      ${jobSection("print", maze && html`<div class="card">${print.render(maze, file && maze)}</div>`)}
      ${jobSection("share", sharing)}
      ${jobSection("solve", renderSolving())}
      ${jobSection("study", renderStudy(form))}`,
  );
}

function makeForm(): Form {
  const { values } = query;
  const { fault } = viewer;
  const hasSize = ["rows", "cols", "mask", "maskText"].some((name) => name in values);
  const notes: ConstructorParameters<typeof Form>[1] = {
    algo: { unfit: unfitAlgorithms(values) },
    size: { placeholder: hasSize ? "" : `${DEFAULT_SIZE}` },
    mask: { isWide: true },
    walls: { isWide: true },
    terrain: { suggestions: ["numbers"], isWide: true },
    heuristic: { placeholder: "default" },
    blocked: { placeholder: "1,1;9,9" },
    alt: { isWide: true },
  };
  if (fault?.option) notes[fault.option] = { ...notes[fault.option], fault: fault.message };
  return new Form(query, notes);
}

/** The first screen: the maze, and the choices that make it. */
function renderPlayground(form: Form): TemplateResult {
  const { file } = query;
  const { maze, measures, refusal } = viewer;
  const nameFault = !file && refusal?.option === "maskText" ? refusal.message : undefined;
  // The name's field and the Print section tell their own faults, while they are on the page.
  const isToldHere = (name: string): boolean => !((name === "maskText" && !file) || (isPrintOption(name) && maze));
  const shown = nameFault ? html`<p class="muted">There is no maze until the name is put right.</p>` : viewer.render();
  const elsewhere = [
    ...Object.keys({ ...bookOnlyOptions, ...(file ? wallOptions : parseOptions) }),
    ...SEARCH.names,
    "maskText",
  ];
  const renew = (): void => opener.close({ seed: freshSeed(), daily: undefined, solution: undefined });
  return html`<div class="playground">
    <div class="headline">
      <h1>${file?.name ?? "Make a maze"}</h1>
      <button class="primary" @click=${renew}>New maze</button>
    </div>
    ${file ? "" : choices.renderName(nameFault)}
    <section class="preview" aria-label="The maze">
      ${opener.renderFailure()}${form.faults(isToldHere)}${shown}
      <div class="notices" role="status">${notices().map((text) => html`<p>${text}</p>`)}</div>
    </section>
    ${renderJobs()}
    <div class="settings">
      ${file ? "" : html`${choices.render(measures?.solutionLength, logo.render())}<h2>More options</h2>`}
      ${form.panel(file ? FILE_GROUPS : MAKING_GROUPS, elsewhere)}
    </div>
  </div>`;
}

/** The choices that are set aside, where the maze would otherwise differ from them without a word. */
function notices(): string[] {
  const { algo, mask, maskText } = query.file ? ({} as Values) : query.aside;
  return [
    algo && `${algo} does not fit this shape, size and outline, so ${mazeOptions.algo.default} carves this maze.`,
    (mask || maskText) && `A circle takes no outline. Your ${mask ? "outline" : "name"} comes back with another shape.`,
  ].filter(Boolean);
}

function renderSolving(): TemplateResult {
  return html`<div class="drop-zone">
    <p>Drop a maze here as a PNG picture, text, CSV, JSON or a micromouse file, and see the shortest way through it.</p>
    ${opener.renderButton("Choose a maze to solve", "maze")}
  </div>`;
}

function renderStudy(form: Form): TemplateResult {
  const { values } = query;
  const { maze } = viewer;
  const show = (patch: Values): void => {
    if (patch.algo) opener.close(patch);
    else query.change(patch);
    scrollTo({ top: 0 });
  };
  return html`
    <div class="card">
      ${viewer.renderReport()}
      <div class="row">
        <button @click=${() => show({ replay: "search" })}>Watch the search</button>
        ${query.file ? "" : html`<button @click=${() => show({ replay: "build" })}>Watch it being built</button>`}
      </div>
      ${form.group(SEARCH)}
    </div>
    ${maze && compare.render(maze)}
    ${renderAlgorithms(values.algo, unfitAlgorithms(values), (algo) => show({ algo }))}`;
}

if (!location.search) {
  const options = Object.entries({ ...WELCOME, ...levelOptions("medium", WELCOME) }).filter(([, text]) => text);
  history.replaceState(history.state, "", linkTo(location.pathname, Object.fromEntries(options) as Values));
}
query.start();
