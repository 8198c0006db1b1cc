import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/environment.ts";

const GUIDES = join(root, "docs", "guides");
const EXAMPLE = /^```js\n(.*?)^```\n(?:\n```output\n(.*?)^```$)?/gms;
const FILE = /Save this as `([^`]+)`:\n\n```\w+\n(.*?)^```$/gms;
const COMMAND = /^(?:\$ )?(mazewright (?:.*\\\n)*.*)\n((?:(?!\$ |mazewright |```).*\n)*)/gm;

export const guideNames = readdirSync(GUIDES).filter((name) => name.endsWith(".md"));

export const readGuide = (name) => readFileSync(join(GUIDES, name), "utf8");

/** Each ```js block, with the ```output block right after it, if there is one. */
export const examplesOf = (guide) => Array.from(guide.matchAll(EXAMPLE), ([, code, output]) => ({ code, output }));

/** The web page that the examples run in, if they need one. */
export const pageOf = (guide) => guide.match(/^```html\n(.*?)^```$/ms)?.[1];

/** Each block that follows the words "Save this as `file`:". */
export const filesOf = (guide) => Array.from(guide.matchAll(FILE), ([, file, text]) => ({ file, text }));

/** Each `mazewright` command, with what a ```console block shows under it. An ellipsis stands for the rest. */
export const commandsOf = (guide) =>
  Array.from(guide.matchAll(COMMAND), ([, command, output]) => ({ command, output }));
