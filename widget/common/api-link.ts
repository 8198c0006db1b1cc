import { badValue } from "../../shared/errors.ts";

const API_LINK = /^([^?#]*\/v1\/(?:maze|puzzle))([./]\w+)(?:\?([^#]*))?(#.*)?$/;

/** Options of the API's files that no element has. */
const OF_FILES = /^(style|states|paper|orientation|margin|title|answers|startIcon|goalIcon)$/;

/**
 * An API link to any file or solution of a maze or a puzzle stands for the thing itself, which `recipe` has the options to
 * make. The element's other options say how to draw or search it, and are left out. The server judges those that are unknown.
 */
export function asStoredForm(src: string, recipe: object, known: object): string {
  const [, base, route, query = "", fragment] = src.match(API_LINK) ?? [];
  if (!base) return src;
  if (fragment) {
    const fault = `ends at its #, so ${JSON.stringify(fragment)} is not sent. Write a # in a value as %23.`;
    if (query.endsWith("=") || fragment.includes("&")) throw badValue("src", src, fault);
    console.warn(`Mazewright: src ${fault}`);
  }
  if (route === ".json") return src;
  const options = [...new URLSearchParams(query)].filter(
    ([name]) => name in recipe || !(name in known || OF_FILES.test(name)),
  );
  return `${base}.json?${new URLSearchParams(options)}`;
}
