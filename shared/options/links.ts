import { didYouMean, nearest } from "./nearest.ts";
import { isPixelSize, isTracking, type OptionSet } from "./read.ts";

/**
 * Whether a page ignores this parameter of its link. Blogs, newsletters and apps add parameters of their own, so an
 * unknown one is refused only where it looks like a mistake for one of `options`.
 */
export function isIgnoredInLink(name: string, options: OptionSet): boolean {
  if (Object.hasOwn(options, name) || isPixelSize(name)) return false;
  // Some sites add "share", which is one letter from "shape".
  if (isTracking(name) || name === "share") return true;
  const names = Object.keys(options);
  if (name.length > 3) return !didYouMean(name, names);
  // A short name resembles too much, so it is a mistake only in its case, or as a longer name that lacks a letter.
  const longer = names.filter((each) => each.length > 3);
  return !names.includes(name.toLowerCase()) && !nearest(name, longer);
}
