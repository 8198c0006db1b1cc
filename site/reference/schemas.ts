import { html, type TemplateResult } from "lit";
import { join } from "lit/directives/join.js";
import type { Schema } from "../common/api.ts";

/** A short description of a schema's type, with links to the schemas that it refers to. */
export function typeOf(schema: Schema): unknown {
  const { $ref, oneOf, items, type } = schema;
  const name = $ref?.split("/").at(-1);
  const choices = "const" in schema ? [schema.const] : schema.enum;
  if (name) return html`<a href="#${name}">${name}</a>`;
  if (oneOf) return join(oneOf.map(typeOf), " or ");
  if (choices)
    return join(
      choices.map((choice) => html`<code>${choice}</code>`),
      " ",
    );
  if (items) return html`list of ${typeOf(items)}`;
  return [type].flat().join(" or ");
}

/** On a phone a row is stacked, so each cell carries its heading. */
export function table(headings: string[], rows: unknown[][]): TemplateResult {
  const row = ([name, ...cells]: unknown[]): TemplateResult =>
    html`<tr><th scope="row">${name}</th>${cells.map(
      (cell, i) => html`<td data-heading=${cell === undefined ? "" : headings[i + 1]}>${cell}</td>`,
    )}</tr>`;
  return html`<table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map(row)}</tbody>
  </table>`;
}

/** A table row for each field, followed by rows for its nested fields, such as `stats.expanded` or `states[].g`. */
function fieldsOf({ properties = {}, required }: Schema, prefix = ""): unknown[][] {
  return Object.entries(properties).flatMap(([field, part]) => [
    [
      prefix + field,
      typeOf(part),
      required?.includes(field) ? (prefix ? "with it" : "always") : "sometimes",
      part.description,
    ],
    ...fieldsOf(part.items ?? part, `${prefix}${field}${part.items ? "[]" : ""}.`),
  ]);
}

export function renderSchema(name: string, schema: Schema): TemplateResult {
  const fields = fieldsOf(schema);
  return html`<section class="card" id=${name}>
    <h3>${name}</h3>
    ${schema.properties ? table(["Field", "Type", "Present", "Meaning"], fields) : html`<p>A ${typeOf(schema)}. ${schema.description}</p>`}
  </section>`;
}
