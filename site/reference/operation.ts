import { html, type TemplateResult } from "lit";
import { curl, linkTo, type Operation } from "../common/api.ts";
import { copyable } from "../common/page.ts";
import { table, typeOf } from "./schemas.ts";

/** An OpenAPI operation, with the method and path that it is listed under. */
export interface ListedOperation extends Operation {
  method: string;
  path: string;
}

export function operationTitle({ method, path }: ListedOperation): TemplateResult {
  return html`<span class="method ${method}">${method.toUpperCase()}</span> ${path}`;
}

export function renderOperation(operation: ListedOperation, isOpen: boolean): TemplateResult {
  const { operationId, summary, parameters, requestBody, responses } = operation;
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
    <h3>${operationTitle(operation)}</h3>
    <p>${summary}. ${requestBody?.description} ${requestBody ? "" : html`<a href=${exampleUrl(operation)}>Open the example</a>`}</p>
    ${copyable(`the example of ${operation.method} ${operation.path}`, exampleCommand(operation))}
    <div>
      ${options.length > 0 ? collapsibleTable("Parameters", ["Name", "Type", "Default", "Meaning"], options, isOpen) : ""}
      ${collapsibleTable("Replies", ["Status", "Body", "Meaning"], replies, isOpen)}
    </div>
  </section>`;
}

function collapsibleTable(title: string, headings: string[], rows: unknown[][], isOpen: boolean): TemplateResult {
  return html`<details ?open=${isOpen}>
    <summary>${title}<span class="badge">${rows.length}</span></summary>${table(headings, rows)}
  </details>`;
}

function exampleUrl({ path, parameters }: ListedOperation): string {
  const examples = parameters.filter(({ example }) => example !== undefined);
  return linkTo(path, Object.fromEntries(examples.map(({ name, example }) => [name, String(example)])));
}

function exampleCommand(operation: ListedOperation): string {
  const [body] = Object.values(operation.requestBody?.content ?? {});
  const isBinary = !/^text|json|xml/.test(Object.keys(operation.responses[200].content ?? {})[0]);
  const output = isBinary ? ["-o", operation.path.split("/").at(-1) as string] : [];
  return curl(exampleUrl(operation), ...output, ...(body ? ["--data-binary", body.example ?? "@maze.jpg"] : []));
}
