import { mazeOptions } from "../../shared/maze/options.ts";
import { isIgnoredInLink } from "../../shared/options/links.ts";
import { linkTo } from "../common/api.ts";
import { idleIf, type Rules } from "../common/rules.ts";
import type { Values } from "../common/values.ts";
import { levelOptions } from "./levels.ts";
import { bookOnlyOptions } from "./print-job.ts";
import { showOptions } from "./rules.ts";

/** The pages that share a maze's URL. */
export type Task = "/" | "/print" | "/solve";

/** The maze for a visit with no query. It is written into the URL, since a missing option means the library's default. */
const WELCOME = { mask: "heart", smooth: "true" };

/** The options that change nothing on screen. */
export const PRINT_NAMES = Object.keys(bookOnlyOptions).filter((name) => !(name in mazeOptions || name in showOptions));

/** On the other pages, the print options leave the URL until the visitor is back on /print. */
export function setAsidePrinting(rules: Rules): Rules {
  return { ...rules, idle: (values) => ({ ...rules.idle(values), ...idleIf(true, PRINT_NAMES, "For printing.") }) };
}

/** Gives a URL that names no maze the welcoming one. */
export function welcome({ options }: Rules): void {
  const names = [...new URLSearchParams(location.search).keys()];
  if (history.state?.file || names.some((name) => name === "file" || !isIgnoredInLink(name, options))) return;
  const values = Object.entries({ ...WELCOME, ...levelOptions("medium", WELCOME) }).filter(([, text]) => text);
  history.replaceState(history.state, "", linkTo(location.pathname, Object.fromEntries(values) as Values));
}

/**
 * The task that a link to the home page asks for: by a fragment such as `#print` or `#print-section`, or by a print
 * option that the site's own navigation did not bring.
 */
export function linkedTask(): string | undefined {
  const params = new URLSearchParams(location.search);
  const named = /^#(print|share|solve|study)(-section)?$/.exec(location.hash)?.[1];
  const isCarried = ["/print", "/solve"].some((path) => document.referrer.startsWith(location.origin + path));
  return named ?? (!isCarried && PRINT_NAMES.some((name) => params.has(name)) ? "print" : undefined);
}
