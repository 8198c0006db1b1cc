import { html, nothing, type TemplateResult } from "lit";
import { type Api, curl, linkTo, loadApi } from "./api.ts";
import { Downloader, type Subject, writeFile } from "./download.ts";
import type { OpenedFile } from "./files.ts";
import { card, copyable, warning } from "./page.ts";
import { type Values, without } from "./values.ts";

/** An endpoint of the API, with the names of the options that it takes. */
interface Endpoint {
  path: string;
  names: string[];
}

/** These are in millimetres, so they do not take the page's lengths, which are in pixels. */
export const SOLID_FORMATS = ["stl", "dxf"];
/** These cannot show a solution. */
const UNSOLVED_FORMATS = ["json", "csv", ...SOLID_FORMATS];
const PIXEL_LENGTHS = ["cellSize", "wallWidth"];

/** A button's words, by file extension. The tables of formats are not imported, as they bring all the writers. */
const FORMATS = {
  maze: {
    json: "stored form",
    txt: "text",
    svg: "picture",
    png: "picture",
    pdf: "page",
    stl: "solid for a 3D printer",
    dxf: "outlines for a cutter",
    csv: "grid of 1 and 0",
    tmj: "map for Tiled",
  },
  puzzle: { json: "stored form", txt: "n-puzzle file", svg: "picture" },
};

/** The maze or puzzle on screen, as input for downloads and API requests. */
export interface ApiInput {
  subject: Subject;
  values: Values;
  /** If set, requests are POSTs with this file as the body. */
  file?: OpenedFile | undefined;
  /** The endpoints that would reject it, by path or by file extension. */
  unsupported?: string[];
  /** The formats that are shown greyed out, by file extension, each with the reason. */
  greyedOut?: Record<string, string>;
  /** The options to leave out of requests for a file, such as /v1/maze.svg. */
  omitFromFiles?: string[];
}

/** The "Download" and "API link" cards. Files are made in the page. The OpenAPI document says which endpoints exist and which options each takes. */
export class ApiCards {
  readonly #kind: "maze" | "puzzle";
  readonly #update: () => void;
  readonly #downloader: Downloader;
  #api: Api | Error | undefined;
  #chosen: string;

  constructor(kind: "maze" | "puzzle", chosen: string, update: () => void) {
    this.#kind = kind;
    this.#chosen = chosen;
    this.#update = update;
    this.#downloader = new Downloader(update);
    void this.#load();
  }

  render(input: ApiInput): TemplateResult {
    return html`${this.#renderDownloads(input)}${this.#renderLink(input)}`;
  }

  async #load(): Promise<void> {
    this.#api = await loadApi().catch((error: Error) => error);
    this.#update();
  }

  #endpoints({ paths }: Api, method: "get" | "post"): Endpoint[] {
    return Object.entries(paths).flatMap(([path, { [method]: operation }]) =>
      // The page has no value for a required parameter, such as the moves to check.
      operation?.tags[0] === this.#kind && !operation.parameters.some(({ required }) => required)
        ? [{ path, names: operation.parameters.map(({ name }) => name) }]
        : [],
    );
  }

  #renderLink(input: ApiInput): TemplateResult | undefined {
    if (!this.#api) return undefined;
    const about = html`It needs no key, and works from any site. See the <a href="/docs">reference</a>.`;
    if (this.#api instanceof Error)
      return card(
        "API link",
        about,
        warning(this.#api.message, html`<button @click=${() => this.#load()}>Try again</button>`),
      );
    const { file, greyedOut = {}, unsupported = [] } = input;
    const refused = [...unsupported, ...Object.keys(greyedOut)];
    const endpoints = this.#endpoints(this.#api, file ? "post" : "get").filter(
      ({ path }) => !refused.includes(path) && !refused.includes(extensionOf(path)),
    );
    const chosen = endpoints.find(({ path }) => path === this.#chosen) ?? endpoints[0];
    const values = Object.entries(valuesFor(extensionOf(chosen.path), input));
    const url = linkTo(chosen.path, Object.fromEntries(values.filter(([name]) => chosen.names.includes(name))));
    const choose = ({ target }: Event): void => {
      this.#chosen = (target as HTMLSelectElement).value;
      this.#update();
    };
    return card(
      "API link",
      about,
      html`${copyable("the API link", file ? curl(url, "--data-binary", `@${file.name}`) : url, "api-link")}
        <div class="row">
          <select aria-label="Route" @change=${choose}>
            ${endpoints.map(({ path }) => html`<option value=${path} .selected=${path === chosen.path}>${path}</option>`)}
          </select>
          ${file ? nothing : html`<a class="button" href=${url}>Open</a>`}
        </div>`,
    );
  }

  #renderDownloads(input: ApiInput): TemplateResult {
    const { subject, greyedOut = {}, unsupported = [] } = input;
    const buttons = Object.entries(FORMATS[this.#kind]).map(([extension, words]) => {
      const values = valuesFor(extension, input);
      const isSolved = "maze" in subject && values.solution === "true" && !UNSOLVED_FORMATS.includes(extension);
      const name = `${this.#kind}${isSolved ? "-solution" : ""}.${extension}`;
      const save = ({ detail: clicks }: MouseEvent): unknown =>
        clicks < 2 && this.#downloader.save(name, (signal) => writeFile({ subject, extension, values }, signal));
      return unsupported.includes(extension)
        ? nothing
        : html`<button ?disabled=${extension in greyedOut} @click=${save}>${extension.toUpperCase()} <small>${greyedOut[extension] ?? words}</small></button>`;
    });
    return card(
      "Download",
      `This ${this.#kind} as a file, in each format that can hold it.`,
      html`<div class="downloads">${buttons}</div>${this.#downloader.render()}`,
    );
  }
}

function extensionOf(path: string): string {
  return path.split(".")[1] ?? "";
}

function valuesFor(extension: string, { values, omitFromFiles = [] }: ApiInput): Values {
  return extension
    ? without(values, [...omitFromFiles, ...(SOLID_FORMATS.includes(extension) ? PIXEL_LENGTHS : [])])
    : values;
}
