import { html, nothing, type TemplateResult } from "lit";
import { DEFAULT_SIZE } from "../../shared/maze/options.ts";
import { type FormSettings, OptionForm, type OptionGroup } from "../common/form.ts";
import { follow, type PageLink, showPage } from "../common/page.ts";
import { Query } from "../common/query.ts";
import { PictureSolver } from "../picture/solver.ts";
import { FileOpener } from "./file-opener.ts";
import { SEARCH_GROUP } from "./groups.ts";
import { renderMazeNeeds } from "./needed-limits.ts";
import { mazeRules, unfitAlgorithms } from "./rules.ts";
import { studyLink } from "./study-link.ts";
import { PRINT_NAMES, setAsidePrinting, type Task, welcome } from "./tasks.ts";
import { Viewer } from "./viewer.ts";

/** What the pages to make, print and solve have in common: the maze or file that is open, and the links that carry it. */
export class MazePage {
  readonly query: Query;
  readonly fileOpener: FileOpener;
  readonly viewer: Viewer;
  readonly #pictureSolver: PictureSolver;
  readonly #task: Task;
  readonly #render: () => TemplateResult;

  constructor(task: Task, render: () => TemplateResult) {
    this.#task = task;
    this.#render = render;
    const rules = mazeRules(() => this.query.file !== undefined);
    this.query = new Query(task === "/print" ? rules : setAsidePrinting(rules), () => this.#onQueryChange());
    this.fileOpener = new FileOpener(this.query, this.update);
    this.viewer = new Viewer(this.query, this.update);
    this.#pictureSolver = new PictureSolver(this.query, this.update);
  }

  start(): void {
    welcome(this.query.rules);
    this.query.start();
  }

  readonly update = (): void => {
    showPage(this.#task, this.#showsPicture ? this.#renderPicture() : this.#render(), {
      "/": this.#linkTo("/"),
      "/print": this.#linkTo("/print"),
      "/solve": this.#linkTo("/solve"),
      "/study": this.studyLink ?? { href: "/study" },
    });
  };

  get studyLink(): PageLink | undefined {
    const { maze } = this.viewer;
    return maze && !this.#showsPicture ? studyLink(this.query, maze) : undefined;
  }

  /** A button that opens this maze on another page. */
  renderLink(task: Task, label: string): TemplateResult {
    const link = this.#linkTo(task);
    return html`<a class="button" href=${link.href} @click=${follow(link)}>${label}</a>`;
  }

  readonly newMaze = (): void => {
    const { rules, values } = this.query;
    this.fileOpener.close({ seed: rules.freshSeed(values), daily: undefined, solution: undefined });
  };

  makeForm(): OptionForm {
    const { values } = this.query;
    const { fault } = this.viewer;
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
    return new OptionForm(this.query, settings);
  }

  /** The search's options, and under them the figures of the maze and its search. */
  searchGroup(): OptionGroup {
    const { query, viewer, studyLink: link } = this;
    const watch = (replay: string): void => {
      query.change({ replay });
      scrollTo({ top: 0 });
    };
    const study = link
      ? html`<a class="button" href=${link.href} @click=${follow(link)}>Step through it, and compare searches</a>`
      : html`<p class="muted">With a smaller maze, you can <a href="/study">step through the search</a>.</p>`;
    const extra = html`${viewer.renderReport()}
      <div class="row">
        <button @click=${() => watch("search")}>Watch the search</button>
        ${query.file ? nothing : html`<button @click=${() => watch("build")}>Watch it being built</button>`}
        ${study}
      </div>`;
    return { ...SEARCH_GROUP, ...(viewer.maze && { extra }) };
  }

  /** What the search found, once a file is open or the way or a search is asked for, and what a limit would have to allow. */
  renderVerdict(): TemplateResult {
    const { query, viewer } = this;
    const isAsked =
      query.file || query.values.solution === "true" || SEARCH_GROUP.names.some((name) => name in query.values);
    return html`${isAsked ? viewer.renderVerdict() : nothing}${viewer.maze && renderMazeNeeds(query, viewer.maze)}`;
  }

  /** A picture with no grid has no maze to play or print, so every page shows the picture itself. */
  get #showsPicture(): boolean {
    return this.#pictureSolver.isShown && (this.#task === "/solve" || !this.query.file?.bytes.length);
  }

  #linkTo(task: Task): PageLink {
    const { query } = this;
    const printing = Object.entries(query.idleValues).filter(([name]) => PRINT_NAMES.includes(name));
    const values = { ...query.given, ...Object.fromEntries(printing) };
    return { href: query.linkTo(task, values), go: () => query.goTo(task, values) };
  }

  #onQueryChange(): void {
    const { query } = this;
    // A link between pages brings the print options along. Any change sets them aside.
    if (this.#task !== "/print" && PRINT_NAMES.some((name) => name in query.given)) {
      query.change({}, { push: false });
      return;
    }
    this.fileOpener.reset();
    void this.#pictureSolver.sync();
    if (!this.#showsPicture) void this.viewer.sync();
    this.update();
  }

  #renderPicture(): TemplateResult {
    const { fileOpener } = this;
    return html`<div class="playground own-picture">
      <div class="headline"><h1>${this.query.file?.name}</h1><button @click=${this.newMaze}>New maze</button></div>
      <section class="preview" aria-label="The maze">${fileOpener.renderStatus()}${this.#pictureSolver.renderPicture()}</section>
      <div class="settings">
        ${this.#task === "/solve" ? nothing : html`<p class="muted">This picture has no grid of squares, so it can be solved but not played or made into a sheet.</p>`}
        ${this.#pictureSolver.renderControls()}${fileOpener.renderViewSwitch()}${this.renderDropZone()}
      </div>
    </div>`;
  }

  renderDropZone(): TemplateResult {
    return html`<div class="drop-zone">
      <p>Drop or paste a picture of any maze, or a maze in text, CSV, JSON or a micromouse file, and see the way through it.</p>
      ${this.fileOpener.renderButtons()}
    </div>`;
  }
}
