import { html, nothing, type TemplateResult } from "lit";
import { type Api, curl, linkTo, loadApi, type Operation, type Values } from "./api.ts";
import { copyable } from "./copyable.ts";
import { Downloader } from "./download.ts";
import { card, warning } from "./page.ts";

export interface OpenedFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** What is on show, as the API would be asked for it. */
export interface Subject {
  values: Values;
  /** It is POSTed. */
  file?: OpenedFile | undefined;
  /** The extensions of the formats that cannot hold it. */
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
  readonly #thing: string;
  readonly #update: () => void;
  readonly #downloader: Downloader;
  #api: Api | Error | undefined;
  #chosen: string;

  constructor(thing: "maze" | "puzzle", chosen: string, update: () => void) {
    this.#thing = thing;
    this.#chosen = chosen;
    this.#update = update;
    this.#downloader = new Downloader(update);
    void loadApi()
      .catch((error: Error) => error)
      .then((api) => {
        this.#api = api;
        update();
      });
  }

  render(subject: Subject): TemplateResult | typeof nothing {
    if (!this.#api) return nothing;
    if (this.#api instanceof Error) return warning(this.#api.message);
    const links = new Map<string, Link>();
    for (const [path, methods] of Object.entries(this.#api.paths)) {
      const operation = methods[subject.file ? "post" : "get"];
      if (operation?.tags[0] !== this.#thing || subject.unfit?.includes(extensionOf(path))) continue;
      links.set(path, { url: linkFor(path, operation, subject), summary: operation.summary });
    }
    return html`${this.#renderLink(links, subject)}${this.#renderDownloads(links, subject)}`;
  }

  #renderLink(links: Map<string, Link>, { file }: Subject): TemplateResult {
    const paths = [...links.keys()];
    const chosen = links.has(this.#chosen) ? this.#chosen : paths[0];
    const { url } = links.get(chosen) as Link;
    const choose = ({ target }: Event): void => {
      this.#chosen = (target as HTMLSelectElement).value;
      this.#update();
    };
    return card(
      "API link",
      html`It needs no key, and works from any site. See the <a href="/docs">reference</a>.`,
      html`${copyable("the API link", file ? curl(url, "--data-binary", `@${file.name}`) : url, "api-link")}
        <div class="row">
          <select aria-label="Route" @change=${choose}>
            ${paths.map((path) => html`<option value=${path} .selected=${path === chosen}>${path}</option>`)}
          </select>
          ${file ? nothing : html`<a class="button" href=${url}>Open</a>`}
        </div>`,
    );
  }

  #renderDownloads(links: Map<string, Link>, { file }: Subject): TemplateResult {
    const buttons = [...links].map(([path, { url, summary }]) => {
      const extension = extensionOf(path);
      const save = (): Promise<void> => this.#downloader.save(url, `${this.#thing}.${extension}`, file?.bytes);
      // "Get a maze as an SVG picture" leaves "picture".
      const words = summary.replace(/.* as (an? |its )?([A-Z]+ )?/, "");
      return extension
        ? html`<button @click=${save}>${extension.toUpperCase()} <small>${words}</small></button>`
        : nothing;
    });
    return card(
      "Download",
      `This ${this.#thing}, in each format that can hold it.`,
      html`<div class="downloads">${buttons}</div>${this.#downloader.render()}`,
    );
  }
}

function extensionOf(path: string): string {
  return path.split(".")[1] ?? "";
}

function linkFor(path: string, { parameters }: Operation, { values, undrawn = [] }: Subject): string {
  const takes = (name: string): boolean =>
    parameters.some((parameter) => parameter.name === name) && !(extensionOf(path) && undrawn.includes(name));
  return linkTo(path, Object.fromEntries(Object.entries(values).filter(([name]) => takes(name))));
}
