import { html, nothing, type TemplateResult } from "lit";
import { pictureOptions } from "../../shared/maze/drawing/options.ts";
import { endOptions, mazeOptions } from "../../shared/maze/options.ts";
import { parseOptions } from "../../shared/maze/reading/options.ts";
import { mazeSearchOptions } from "../../shared/maze/solving/options.ts";
import { puzzleOptions } from "../../shared/puzzle/options.ts";
import { puzzlePictureOptions } from "../../shared/puzzle/writers.ts";
import { type Api, curl, linkTo, loadApi } from "./api.ts";
import { Downloader } from "./download.ts";
import type { OpenedFile } from "./files.ts";
import { card, copyable, warning } from "./page.ts";
import type { Values } from "./values.ts";

/** An endpoint of the API, with the names of the options that it takes. */
interface Endpoint {
  path: string;
  summary: string;
  names: string[];
}

/** These are in millimetres, so they do not take the page's lengths, which are in pixels. */
export const SOLID_FORMATS = ["stl", "dxf"];
const PIXEL_LENGTHS = ["cellSize", "wallWidth"];

const drawing = { ...pictureOptions, ...mazeSearchOptions };

const MAIN_FORMATS: Record<"maze" | "puzzle", Record<string, [summary: string, options: object]>> = {
  maze: { json: ["stored form", {}], svg: ["picture", drawing], png: ["picture", drawing], pdf: ["page", drawing] },
  puzzle: { json: ["stored form", {}], svg: ["picture", puzzlePictureOptions] },
};

/** The main downloads, offered while the OpenAPI document is loading or has failed to load. */
function fallbackEndpoints(kind: "maze" | "puzzle", method: "get" | "post"): Endpoint[] {
  const mazeSource = method === "get" ? mazeOptions : { ...parseOptions, ...endOptions };
  const source = kind === "maze" ? mazeSource : puzzleOptions;
  return Object.entries(MAIN_FORMATS[kind]).map(([extension, [summary, options]]) => ({
    path: `/v1/${kind}.${extension}`,
    summary,
    names: Object.keys({ ...source, ...options }),
  }));
}

/** The maze or puzzle on screen, as input for API requests. */
export interface ApiInput {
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

interface Link {
  url: string;
  /** The endpoint's summary in the OpenAPI document. */
  summary: string;
}

/** The "Download" and "API link" cards. The OpenAPI document says which endpoints exist and which options each takes. */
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
    const links = new Map<string, Link>();
    for (const endpoint of this.#endpoints(input.file ? "post" : "get")) {
      const { path, summary } = endpoint;
      if (input.unsupported?.some((name) => name === path || name === extensionOf(path))) continue;
      links.set(path, { url: linkFor(endpoint, input), summary });
    }
    return html`${this.#renderDownloads(links, input)}${this.#api ? this.#renderLink(links, input) : nothing}`;
  }

  async #load(): Promise<void> {
    this.#api = await loadApi().catch((error: Error) => error);
    this.#update();
  }

  #endpoints(method: "get" | "post"): Endpoint[] {
    if (!this.#api || this.#api instanceof Error) return fallbackEndpoints(this.#kind, method);
    return Object.entries(this.#api.paths).flatMap(([path, { [method]: operation }]) =>
      // The page has no value for a required parameter, such as the moves to check.
      operation?.tags[0] === this.#kind && !operation.parameters.some(({ required }) => required)
        ? [{ path, summary: operation.summary, names: operation.parameters.map(({ name }) => name) }]
        : [],
    );
  }

  #renderLink(links: Map<string, Link>, { file, greyedOut = {} }: ApiInput): TemplateResult {
    const paths = [...links.keys()].filter((path) => !(extensionOf(path) in greyedOut));
    const chosen = paths.includes(this.#chosen) ? this.#chosen : paths[0];
    const { url } = links.get(chosen) as Link;
    const choose = ({ target }: Event): void => {
      this.#chosen = (target as HTMLSelectElement).value;
      this.#update();
    };
    const retry = html`<button @click=${() => this.#load()}>Try again</button>`;
    return card(
      "API link",
      html`It needs no key, and works from any site. See the <a href="/docs">reference</a>.`,
      html`${copyable("the API link", file ? curl(url, "--data-binary", `@${file.name}`) : url, "api-link")}
        <div class="row">
          <select aria-label="Route" @change=${choose}>
            ${paths.map((path) => html`<option value=${path} .selected=${path === chosen}>${path}</option>`)}
          </select>
          ${file ? nothing : html`<a class="button" href=${url}>Open</a>`}
        </div>
        ${this.#api instanceof Error ? warning(`Some formats and routes are missing. ${this.#api.message}`, retry) : nothing}`,
    );
  }

  #renderDownloads(links: Map<string, Link>, { file, greyedOut = {} }: ApiInput): TemplateResult {
    const buttons = [...links].map(([path, { url, summary }]) => {
      const extension = extensionOf(path);
      const suffix = new URL(url).searchParams.get("solution") === "true" ? "-solution" : "";
      const save = (): Promise<void> => this.#downloader.save(url, `${this.#kind}${suffix}.${extension}`, file?.bytes);
      // "Get a maze as an SVG picture" leaves "picture".
      const words = summary.replace(/.* as (an? |its )?([A-Z]+ )?/, "");
      return extension
        ? html`<button ?disabled=${extension in greyedOut} @click=${save}>${extension.toUpperCase()} <small>${greyedOut[extension] ?? words}</small></button>`
        : nothing;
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

function linkFor({ path, names }: Endpoint, { values, omitFromFiles = [] }: ApiInput): string {
  const extension = extensionOf(path);
  const omitted = extension ? [...omitFromFiles, ...(SOLID_FORMATS.includes(extension) ? PIXEL_LENGTHS : [])] : [];
  const takes = (name: string): boolean => names.includes(name) && !omitted.includes(name);
  return linkTo(path, Object.fromEntries(Object.entries(values).filter(([name]) => takes(name))));
}
