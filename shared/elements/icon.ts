import * as v from "valibot";
import { ICON_NAMES, type IconName } from "../drawing/icon-names.ts";
import { fromText, type Kind, kind } from "../options/kinds.ts";

/** A flag, a keycap, or pictographs that are joined into one, each with its skin tone or tags. */
const EMOJI =
  /^(\p{RI}{2}|[\d#*]\ufe0f?\u20e3|(\p{ExtPict}(\p{EMod}|\ufe0f|[\u{e0020}-\u{e007f}])*(\u200d(?!$)|$))+)$/u;

export function isIconName(icon: string): icon is IconName {
  return ICON_NAMES.includes(icon as IconName);
}

/** No name or emoji has a dot, a slash or a colon. */
export function isIconUrl(icon: string): boolean {
  return /[./:]/.test(icon);
}

/** The picture of the player or the goal. */
export const elementIcon: Kind<string> = kind(
  fromText((text) => (isIconName(text.toLowerCase()) ? text.toLowerCase() : text)),
  v.custom<string>((icon) => typeof icon === "string" && (isIconName(icon) || isIconUrl(icon) || EMOJI.test(icon))),
  `one emoji, a picture's URL, or one of ${ICON_NAMES.join(", ")}`,
);
