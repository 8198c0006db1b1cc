import * as v from "valibot";
import { type Kind, kind, textUpTo, yesOrNo } from "../options/kinds.ts";
import type { Given, OptionSet } from "../options/read.ts";

export const fileUrl = { ...textUpTo(2_000_000), allowed: "a URL" };

const CONTROLS = ["hint", "restart", "solve", "new", "pad", "goal", "share"] as const;

type ControlName = (typeof CONTROLS)[number];

/** A bare attribute means all, and so does the `true` that a framework turns it into. */
function readControls(value: unknown): unknown {
  if (typeof value !== "string" && typeof value !== "boolean") return value;
  const names =
    String(value)
      .toLowerCase()
      .match(/[^\s,]+/g)
      ?.join(" ") ?? "all";
  return names === "true" ? "all" : names === "false" ? "none" : names;
}

const controls: Kind<string | boolean, string> = kind(
  readControls,
  v.custom<string>(
    (text) => typeof text === "string" && new RegExp(`^(all|none|((${CONTROLS.join("|")})( |$))+)$`).test(text),
  ),
  `some of ${CONTROLS.join(" ")}, or none`,
);

export function hasControl(checked: string, name: ControlName): boolean {
  return checked === "all" || checked.includes(name);
}

/** The options that both elements have. */
export const gameOptions = {
  readonly: { ...yesOrNo, default: false },
  controls: { ...controls, default: "all" },
  timer: { ...yesOrNo, default: false },
  remember: { ...yesOrNo, default: false },
} satisfies OptionSet;

/** Options as element properties, which also accept an attribute's text, and null for the default. */
export type AsProperties<Set extends OptionSet> = { [Name in keyof Set]: Given<Set>[Name] | string | null };
