import colorNames from "color-name";
import * as v from "valibot";
import { fromText, type Kind, kind } from "../options/kinds.ts";

/** Each from 0 to 255. */
export type Rgba = [red: number, green: number, blue: number, alpha: number];

const HEX = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/;

/** The colour option. It is normalised to `#` and hex digits, a CSS name or `none`, so it is safe in any markup. */
export const color: Kind<string> = kind(
  fromText((text) =>
    text
      .toLowerCase()
      .replace(HEX, "#$1")
      .replace(/^transparent$/, "none"),
  ),
  v.custom<string>(
    (text) => typeof text === "string" && (HEX.test(text) || text === "none" || Object.hasOwn(colorNames, text)),
  ),
  "a hex colour such as 1e90ff, a CSS colour name, or transparent",
);

export function toRgba(checked: string): Rgba {
  if (checked === "none") return [0, 0, 0, 0];
  if (!checked.startsWith("#")) return [...colorNames[checked as keyof typeof colorNames], 255];
  const digits = checked.length > 5 ? checked.slice(1) : checked.slice(1).replace(/./g, "$&$&");
  const [red, green, blue, alpha = 255] = (digits.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
  return [red, green, blue, alpha];
}

/** Interpolates a gradient of evenly spaced `[red, green, blue]` stops, at `share` from 0 to 1. */
export function mixColors(stops: readonly number[][], share: number): string {
  const position = share * (stops.length - 1);
  const [from, to] = [stops[Math.floor(position)], stops[Math.ceil(position)]];
  const channels = from.map((channel, i) => Math.round(channel + (to[i] - channel) * (position % 1)));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
