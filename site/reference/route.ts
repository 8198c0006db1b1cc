import { html, type TemplateResult } from "lit";
import { curl, linkTo, type Operation } from "../common/api.ts";
import { copyable } from "../common/copyable.ts";
import { table, typeOf } from "./schemas.ts";

export interface Route extends Operation {
  method: string;
  path: string;
}

export function routeName({ method, path }: Route): TemplateResult {
  return html`<span class="method ${method}">${method.toUpperCase()}</span> ${path}`;
}

export function renderRoute(route: Route, isOpen: boolean): TemplateResult {
  const { operationId, summary, parameters, requestBody, responses } = route;
  const options = parameters.map(({ name, schema, description }) => [
    name,
    typeOf(schema),
    schema.default,
    description,
  ]);
  const replies = Object.entries(responses).map(([status, { description, content = {} }]) => {
    const [body] = Object.entries(content).map(
      ([mediaType, { schema }]) => html`<code>${mediaType}</code> ${schema.$ref && typeOf(schema)}`,
    );
    return [status, body, description];
  });
  return html`<section class="card route" id=${operationId}>
    <h3>${routeName(route)}</h3>
    <p>${summary}. ${requestBody?.description} ${requestBody ? "" : html`<a href=${exampleUrl(route)}>Open the example</a>`}</p>
    ${copyable(`the example of ${route.method} ${route.path}`, exampleCommand(route))}
    <div>
      ${options.length > 0 ? fold("Parameters", ["Name", "Type", "Default", "Meaning"], options, isOpen) : ""}
      ${fold("Replies", ["Status", "Body", "Meaning"], replies, isOpen)}
    </div>
  </section>`;
}

function fold(title: string, headings: string[], rows: unknown[][], isOpen: boolean): TemplateResult {
  return html`<details ?open=${isOpen}>
    <summary>${title}<span class="badge">${rows.length}</span></summary>${table(headings, rows)}
  </details>`;
}

function exampleUrl({ path, parameters }: Route): string {
  const examples = parameters.filter(({ example }) => example !== undefined);
  return linkTo(path, Object.fromEntries(examples.map(({ name, example }) => [name, String(example)])));
}

function exampleCommand(route: Route): string {
  const [body] = Object.values(route.requestBody?.content ?? {});
  const isBinary = !/^text|json|xml/.test(Object.keys(route.responses[200].content ?? {})[0]);
  const output = isBinary ? ["-o", route.path.split("/").at(-1) as string] : [];
  return curl(exampleUrl(route), ...output, ...(body ? ["--data-binary", body.example] : []));
}
