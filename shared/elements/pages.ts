// What the site's snippets and the Worker's pages must agree on.
import * as v from "valibot";
import { toRgba } from "../drawing/color.ts";
import { pictureOptions } from "../maze/drawing/options.ts";
import { fromJson, fromText, isRecord, type Kind, kind } from "../options/kinds.ts";
import { type OptionSet, readValue } from "../options/read.ts";
import { isLabel, PLURAL_FORMS } from "./labels.ts";

/** Some sites add `lang=en_US` to a link. */
function readLanguage(text: string): string | undefined {
  try {
    return new Intl.Locale(text.replaceAll("_", "-")).toString();
  } catch {
    return undefined;
  }
}

const lang: Kind<string> = kind(fromText(readLanguage), v.string(), "a language tag, such as es or pt-BR");

const labels: Kind<string, object> = kind(
  fromJson,
  v.custom<object>((given) => isRecord(given) && Object.values(given).every((label) => isLabel(label))),
  `a JSON object of texts, or of ${PLURAL_FORMS}`,
);

/** The attributes that a link can carry besides an element's own options. */
export const wordOptions = { lang, labels } satisfies OptionSet;

/** What players are offered, since a solved snail looks unsolved. A link with no `goal` still means the snail. */
export const PLAYERS_GOAL = "blank-last";

/** An iframe's size in pixels, with room under a square board for its controls. */
export const FRAME = { width: 480, height: 600 };

/** Whether the page around the game is to show through it. */
export function isTransparent({ backgroundColor }: Record<string, string>): boolean {
  if (backgroundColor === undefined) return false;
  return toRgba(readValue("backgroundColor", pictureOptions.backgroundColor, backgroundColor) as string)[3] < 128;
}

/** The attributes, after `src` and `title`, of an iframe of a game with these options. */
export function frameAttributes(query: Record<string, string>, { width, height } = FRAME): string {
  // A browser paints a frame opaque unless it has the same colour scheme as the page in it.
  const style = `border:0;max-width:100%${isTransparent(query) ? ";color-scheme:light" : ""}`;
  return `width="${width}" height="${height}" style="${style}" allow="web-share; clipboard-write"`;
}
