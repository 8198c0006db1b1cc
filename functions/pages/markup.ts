import { html, raw } from "hono/html";
import { FRAME, frameAttributes, isTransparent, PLAYERS_GOAL } from "../../shared/elements/pages.ts";
import { kebab } from "../../shared/words.ts";
import { fitsInOembed } from "../http/requests.ts";
import { type Game, type GameKind, linkTo, PAGES } from "./games.ts";

export type Markup = ReturnType<typeof html>;

export function iframe(game: Game, origin: string, size = FRAME): Markup {
  return html`<iframe src="${linkTo("embed", game, origin)}" title="${game.title}" ${raw(frameAttributes(game.query, size))} loading="lazy"></iframe>`;
}

export function embedPage(game: Game, origin: string): Markup {
  // Modules run in their order, so embed.js is listening before the element's first event. Share gives the canonical link.
  const head = html`<meta name="robots" content="noindex">
    <link rel="canonical" href="${linkTo("play", game, origin)}">
    <link rel="stylesheet" href="/embed.css">
    <script type="module" src="/embed.js"></script>
    <script type="module" src="/${game.kind}-widget.js"></script>
    ${oembedLink(linkTo("embed", game, origin), game.title)}`;
  return page(game.title, head, element(game), game.words.lang, isTransparent(game.query));
}

export function playPage(game: Game, origin: string): Markup {
  const { kind, title, query, words } = game;
  const { description } = words[kind];
  const link = linkTo("play", game, origin);
  const { seed: _seed, daily: _daily, ...unseeded } = query;
  const another = html`<a class="button primary" rel="nofollow" href="${newGameLink(kind, unseeded)}">${words[kind].another}</a>`;
  const head = html`<meta name="description" content="${description}">
    <link rel="canonical" href="${link}">
    ${openGraph(game, link)}
    ${oembedLink(link, title)}
    ${SITE_STYLES}
    <script type="module" src="/play.js"></script>
    <script type="module" src="/${kind}-widget.js"></script>`;
  const attributes = { ...(kind === "maze" && { run: "" }), ...game.attributes };
  const body = html`${masthead(game)}
    <main>
      <header><h1>${title}</h1><p class="muted">${description}</p></header>
      <div class="card game">${element({ ...game, attributes })}</div>
      <p class="row">
        ${game.seed !== undefined && another}
        <a class="button" href="${kind === "maze" ? "/" : "/puzzle"}">${words.make}</a>
      </p>
      <details>
        <summary>${words.embed}</summary>
        <pre><code>${`${iframe(game, origin)}`}</code></pre>
      </details>
    </main>`;
  return page(`${title} · Mazewright`, head, body, words.lang);
}

export function problemPage(kind: GameKind, message: string): Markup {
  const title = "This link cannot be shown";
  const body = html`<main class="problem">
      <h1>${title}</h1>
      <p class="warning" role="alert">${message}</p>
      <p><a class="button primary" rel="nofollow" href="${newGameLink(kind)}">Play another ${kind}</a></p>
    </main>`;
  return page(title, SITE_STYLES, body);
}

const SITE_STYLES = html`<link rel="stylesheet" href="/site.css"><link rel="stylesheet" href="/play.css">`;

function masthead({ words, query: { lang } }: Game): Markup {
  const link = (kind: GameKind): Markup =>
    html`<a href="${newGameLink(kind, lang ? { lang } : {})}">${words[kind].name}</a>`;
  return html`<header class="masthead">
      <a class="brand" href="/"><img src="/icon.svg" alt="" width="28" height="28">Mazewright</a>
      <nav aria-label="${words.games}">${link("maze")}${link("puzzle")}</nav>
    </header>`;
}

/** Tiles that can reach one goal may not reach another, so theirs is never changed. */
function newGameLink(kind: GameKind, query: Game["query"] = {}): string {
  const goal = kind === "puzzle" && !query.tiles && { goal: PLAYERS_GOAL };
  const search = String(new URLSearchParams({ ...goal, ...query }));
  return PAGES[kind].play + (search && `?${search}`);
}

function page(title: string, head: Markup, body: Markup, lang = "en", isClear = false): Markup {
  return html`<!doctype html>
<html lang="${lang}"${isClear && raw(' class="transparent"')}>
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <link rel="icon" href="/icon.svg">
    ${head}
  </head>
  <body>
    ${body}
  </body>
</html>
`;
}

/** The names have been checked against the element's options, so only the values are untrusted text. */
function element({ kind, attributes, words }: Game): Markup {
  const written = Object.entries(attributes).map(([name, value]) => html` ${kebab(name)}="${value}"`);
  return html`<${kind}-widget${written}></${kind}-widget><noscript>${words.noScript}</noscript>`;
}

function openGraph({ kind, title, words, preview }: Game, link: string): Markup {
  const tags = {
    type: "website",
    site_name: "Mazewright",
    title,
    description: words[kind].description,
    url: link,
    ...(preview && {
      image: new URL(preview.path, link).href,
      "image:type": "image/png",
      "image:width": preview.width,
      "image:height": preview.height,
      "image:alt": title,
    }),
  };
  return html`${Object.entries(tags).map(([name, value]) => html`<meta property="og:${name}" content="${value}">`)}
    <meta name="twitter:card" content="summary">`;
}

function oembedLink(link: string, title: string): Markup {
  if (!fitsInOembed(link)) return html``;
  const endpoint = new URL(`/v1/oembed?${new URLSearchParams({ url: link, format: "json" })}`, link);
  return html`<link rel="alternate" type="application/json+oembed" href="${endpoint.href}" title="${title}">`;
}
