import { isIconUrl } from "../../shared/elements/icon.ts";
import { badValue } from "../../shared/errors.ts";
import { list, quote } from "../../shared/words.ts";

/** The pictures that a query names, each by its option. A relative URL starts at the server's root, on every page. */
export function readPictures(query: Record<string, string>, origin: string, listed: string[]): Map<string, URL> {
  const origins = [origin, ...listed];
  const pictures = new Map<string, URL>();
  for (const [name, value] of Object.entries(query)) {
    const isPicture = name === "image" || ((name === "startIcon" || name === "goalIcon") && isIconUrl(value));
    if (!isPicture) continue;
    const url = value.trim() ? URL.parse(value, origin) : null;
    // Comparing `url.origin` would let through a blob: URL, or one with a password.
    if (!url || !origins.some((each) => url.href.startsWith(`${each}/`))) {
      const remedy = "The server's owner can add an origin to IMAGE_ORIGINS.";
      throw badValue(name, value, `must be a picture on ${list(origins, "or")}, not ${quote(value)}. ${remedy}`);
    }
    pictures.set(name, url);
  }
  return pictures;
}
