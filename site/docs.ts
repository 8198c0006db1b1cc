import { html, type TemplateResult } from "lit";
import { type Api, loadApi } from "./common/api.ts";
import { card, showPage, warning } from "./common/page.ts";
import { type ListedOperation, operationTitle, renderOperation } from "./reference/operation.ts";
import { renderSchema } from "./reference/schemas.ts";

const TITLES: Record<string, string> = { maze: "Mazes", puzzle: "Sliding puzzles", book: "Books", openapi: "OpenAPI" };

const BASICS = {
  Requests:
    "Options go in the query, and a file is the body itself. There are no keys, and any origin may read a reply.",
  Seeds: "A request without a seed is redirected to the same URL with one, so the final URL always names one result.",
  Errors: "They are application/problem+json. The field detail names the option, its value and what is allowed.",
};

function renderReference({ info, tags, paths, components }: Api): TemplateResult {
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]): ListedOperation => ({ ...operation, method, path })),
  );
  const topics = tags.map(({ name, description }) => ({
    title: TITLES[name] ?? name,
    description,
    members: operations.filter((operation) => operation.tags.includes(name)),
  }));
  const schemas = Object.entries(components.schemas);
  return html`<div class="reference">
    <div class="introduction">
      <h1>API reference <span class="badge">${info.version}</span></h1>
      <p class="muted">${info.description}</p>
      <h2 class="unseen">Basics</h2>
      <div class="basics">${Object.entries(BASICS).map(([title, text]) => card(title, text, ""))}</div>
    </div>
    <nav class="contents" aria-label="Contents">
      ${topics.map(
        ({ title, members }) =>
          html`<p>${title}</p>${members.map((operation) => html`<a href="#${operation.operationId}">${operationTitle(operation)}</a>`)}`,
      )}
      <p>Schemas</p>${schemas.map(([name]) => html`<a href="#${name}">${name}</a>`)}
    </nav>
    ${topics.map(
      ({ title, description, members }) => html`<section class="topic">
        <h2>${title}</h2><p class="muted">${description}</p>
        ${members.map((operation, i) => renderOperation(operation, i === 0))}
      </section>`,
    )}
    <section class="topic">
      <h2>Schemas</h2><p class="muted">The JSON that replies carry.</p>
      ${schemas.map(([name, schema]) => renderSchema(name, schema))}
    </section>
  </div>`;
}

const retry = html`<button @click=${() => location.reload()}>Try again</button>`;
showPage("/docs", html`<p class="muted" role="status">Loading the reference…</p>`);
showPage("/docs", await loadApi().then(renderReference, ({ message }: Error) => warning(message, retry)));
// The browser tried to scroll to the URL's fragment before the content was rendered.
document.getElementById(location.hash.slice(1))?.scrollIntoView({ behavior: "instant" });
