import { badValue } from "../../shared/errors.ts";

const API_LINK = /^([^?#]*\/v1\/(?:maze|puzzle))([./]\w+)(?:\?([^#]*))?(#.*)?$/;

/** Options of the API's files that no element has. */
const FILE_OPTIONS = /^(style|states|paper|orientation|margin|title|answers|startIcon|goalIcon)$/;

/**
 * Turns an API link to a drawing or a solution into the link to the JSON of its maze or puzzle. It keeps the options in
 * `recipe`, which make that, and drops the others in `known`. An unknown option stays, so that the server can refuse it.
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
    ([name]) => name in recipe || !(name in known || FILE_OPTIONS.test(name)),
  );
  return `${base}.json?${new URLSearchParams(options)}`;
}
