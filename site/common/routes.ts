import { html, nothing, type TemplateResult } from "lit";
import { type Api, curl, linkTo, loadApi } from "./api.ts";
import { copyable } from "./copyable.ts";
import { Downloader } from "./download.ts";
import { type Endpoint, fallbackEndpoints } from "./endpoints.ts";
import type { OpenedFile } from "./files.ts";
import { card, warning } from "./page.ts";
import type { Values } from "./values.ts";

/** What is on show, as the API would be asked for it. */
export interface Subject {
  values: Values;
  /** It is POSTed. */
  file?: OpenedFile | undefined;
  /** The extensions or the paths of the routes that would refuse it. */
  unfit?: string[];
  /** The options to keep from drawings. */
  undrawn?: string[];
}

interface Link {
  url: string;
  /** What it gives, in words. */
  summary: string;
}

/** Links to the API's routes for mazes or for puzzles. The server's own description says which options each takes. */
export class Routes {
  readonly #thing: "maze" | "puzzle";
  readonly #update: () => void;
  readonly #downloader: Downloader;
  #api: Api | Error | undefined;
  #chosen: string;

  constructor(thing: "maze" | "puzzle", chosen: string, update: () => void) {
    this.#thing = thing;
    this.#chosen = chosen;
    this.#update = update;
    this.#downloader = new Downloader(update);
    void this.#load();
  }

  render(subject: Subject): TemplateResult {
    const links = new Map<string, Link>();
    for (const endpoint of this.#endpoints(subject.file ? "post" : "get")) {
      const { path, summary } = endpoint;
      if (subject.unfit?.some((name) => name === path || name === extensionOf(path))) continue;
      links.set(path, { url: linkFor(endpoint, subject), summary });
    }
    return html`${this.#renderDownloads(links, subject)}${this.#api ? this.#renderLink(links, subject) : nothing}`;
  }

  async #load(): Promise<void> {
    this.#api = await loadApi().catch((error: Error) => error);
    this.#update();
  }

  #endpoints(method: "get" | "post"): Endpoint[] {
    if (!this.#api || this.#api instanceof Error) return fallbackEndpoints(this.#thing, method);
    return Object.entries(this.#api.paths).flatMap(([path, { [method]: operation }]) =>
      operation?.tags[0] === this.#thing
        ? [{ path, summary: operation.summary, names: operation.parameters.map(({ name }) => name) }]
        : [],
    );
  }

  #renderLink(links: Map<string, Link>, { file }: Subject): TemplateResult {
    const paths = [...links.keys()];
    const chosen = links.has(this.#chosen) ? this.#chosen : paths[0];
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

  #renderDownloads(links: Map<string, Link>, { file }: Subject): TemplateResult {
    const buttons = [...links].map(([path, { url, summary }]) => {
      const extension = extensionOf(path);
      const suffix = new URL(url).searchParams.get("solution") === "true" ? "-solution" : "";
      const save = (): Promise<void> => this.#downloader.save(url, `${this.#thing}${suffix}.${extension}`, file?.bytes);
      // "Get a maze as an SVG picture" leaves "picture".
      const words = summary.replace(/.* as (an? |its )?([A-Z]+ )?/, "");
      return extension
        ? html`<button @click=${save}>${extension.toUpperCase()} <small>${words}</small></button>`
        : nothing;
    });
    return card(
      "Download",
      `This ${this.#thing} as a file, in each format that can hold it.`,
      html`<div class="downloads">${buttons}</div>${this.#downloader.render()}`,
    );
  }
}

function extensionOf(path: string): string {
  return path.split(".")[1] ?? "";
}

function linkFor({ path, names }: Endpoint, { values, undrawn = [] }: Subject): string {
  const takes = (name: string): boolean => names.includes(name) && !(extensionOf(path) && undrawn.includes(name));
  return linkTo(path, Object.fromEntries(Object.entries(values).filter(([name]) => takes(name))));
}
