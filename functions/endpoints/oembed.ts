import { FRAME } from "../../shared/elements/pages.ts";
import { badValue, InputError } from "../../shared/errors.ts";
import { textUpTo, wholeNumber } from "../../shared/options/kinds.ts";
import type { OptionSet } from "../../shared/options/read.ts";
import { grouped, quote } from "../../shared/words.ts";
import { Problem } from "../http/replies.ts";
import { fitsInOembed, MAX_OEMBED_LINK } from "../http/requests.ts";
import { type Game, readGame } from "../pages/games.ts";
import { pages } from "../pages/index.ts";
import { iframe } from "../pages/markup.ts";
import type { ApiRequest, Endpoint } from "./endpoint.ts";

const ALLOWED_LINK = `a URL of up to ${grouped(MAX_OEMBED_LINK)} characters when percent-encoded`;

const oembedOptions = {
  url: { ...textUpTo(MAX_OEMBED_LINK), allowed: ALLOWED_LINK },
  maxwidth: wholeNumber(1),
  maxheight: wholeNumber(1),
  format: { ...textUpTo(100), allowed: "json", default: "json" },
} satisfies OptionSet;

/** As https://oembed.com specifies. */
export const oembedEndpoint: Endpoint<typeof oembedOptions> = {
  method: "GET",
  path: "/v1/oembed",
  summary: "Get the iframe for a link to a game, as oEmbed",
  options: oembedOptions,
  help: {
    url: "A link to this server's /play, /play/puzzle, /embed or /embed/puzzle.",
    maxwidth: "The most that the iframe may be wide, in pixels.",
    maxheight: "The most that the iframe may be high, in pixels.",
    format: "The format of the reply.",
  },
  required: ["url"],
  ignoresUnknown: true,
  problems: { 404: "url is not a link to a game on this server", 501: "format is not json" },
  mediaType: "application/json",
  prepare(request) {
    const { url, format, maxwidth = Infinity, maxheight = Infinity } = request.options;
    if (!url) throw badValue("url", url, "is needed: give a link to this server's /play or /embed.");
    if (!fitsInOembed(url)) throw badValue("url", url, `must be ${ALLOWED_LINK}.`);
    if (format !== "json") throw new Problem(501, `The only format is json, not ${quote(format)}.`);
    const size = { width: Math.min(FRAME.width, maxwidth), height: Math.min(FRAME.height, maxheight) };
    return {
      seeded: false,
      run() {
        const game = gameAt(url, request);
        return JSON.stringify({
          version: "1.0",
          type: "rich",
          title: game.title,
          provider_name: "Mazewright",
          provider_url: `${request.origin}/`,
          html: String(iframe(game, request.origin, size)),
          ...size,
        });
      },
    };
  },
};

function gameAt(url: string, request: ApiRequest): Game {
  const link = URL.parse(url);
  const page = link?.origin === request.origin && pages.find(({ path }) => path === link.pathname);
  if (!page)
    throw new Problem(404, `${quote(url)} is not a link to ${request.origin}/play or ${request.origin}/embed.`);
  try {
    return readGame(page.kind, link, request);
  } catch (error) {
    throw error instanceof InputError ? new Problem(404, `There is no game at that link. ${error.message}`) : error;
  }
}
