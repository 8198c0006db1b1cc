// Writes custom-elements.json. The analyzer reads the classes and their JSDoc; the options come from their records.
import { readFileSync, writeFileSync } from "node:fs";
// @ts-expect-error The analyzer's types leave out these two exports.
import { create, ts } from "@custom-elements-manifest/analyzer";
import { bundleSource, importScript } from "./compile.js";

/** @type {typeof import("../shared/words.ts")} */
const { kebab } = await importScript(await bundleSource("shared/words.ts"));

const BASE = "widget/common/widget.ts";

/** @param {string} path */
function parse(path) {
  return ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true);
}

/** @param {[string, import("../shared/options/read.ts").Option]} entry
 * @param {string} about */
function toField([name, { json, allowed, default: usual }], about) {
  const type = json.enum?.map((value) => JSON.stringify(value)).join(" | ") ?? json.type.replace("integer", "number");
  return {
    kind: "field",
    name,
    attribute: kebab(name),
    description: `${about} It must be ${allowed}.`,
    type: { text: type },
    default: JSON.stringify(usual),
  };
}

/** @param {string} thing */
async function describe(thing) {
  const { modules } = create({ modules: [`widget/${thing}/element.ts`, BASE].map(parse) });
  const element = modules[0].declarations.find((/** @type {{ tagName?: string }} */ { tagName }) => tagName);
  const { kind, name, description, tagName, events, members, cssParts, cssProperties } = element;
  /** @param {string} wanted */
  const member = (wanted) => members.find((/** @type {{ name: string }} */ { name }) => name === wanted);
  const widgetOptions = (await importScript(await bundleSource(`shared/elements/${thing}.ts`)))[
    `${thing}WidgetOptions`
  ];
  const help = (await importScript(await bundleSource("widget/help.ts")))[`${thing}WidgetHelp`];
  const fields = Object.entries(widgetOptions).map((entry) => toField(entry, help[entry[0]]));
  const options = [...fields, { ...member("labels"), attribute: "labels" }];
  const attributes = options.map(({ kind: _, name, attribute, ...rest }) => ({
    name: attribute,
    fieldName: name,
    ...rest,
  }));
  const path = `dist/lib/${thing}-widget.js`;
  const declaration = {
    ...{ kind, name, description, tagName, customElement: true, attributes },
    ...{ members: [...options, member(thing)], events, cssParts, cssProperties },
  };
  const definition = { kind: "custom-element-definition", name: tagName, declaration: { name, module: path } };
  return { kind: "javascript-module", path, declarations: [declaration], exports: [definition] };
}

export async function buildManifest() {
  const modules = await Promise.all(["maze", "puzzle"].map(describe));
  writeFileSync("custom-elements.json", `${JSON.stringify({ schemaVersion: "1.0.0", modules }, null, 2)}\n`);
}
