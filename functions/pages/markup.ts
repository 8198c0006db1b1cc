import { html } from "hono/html";
import { kebab } from "../../shared/words.ts";
import { fitsInOembed } from "../http/requests.ts";
import { type Game, type GameKind, linkTo, PAGES } from "./games.ts";

export type Markup = ReturnType<typeof html>;

/** An iframe's size in pixels, with room under a square board for its controls. */
export const FRAME = { width: 480, height: 600 };

export function iframe(game: Game, origin: string, { width, height } = FRAME): Markup {
  return html`<iframe src="${linkTo("embed", game, origin)}" title="${game.title}" width="${width}" height="${height}" style="border:0;max-width:100%" loading="lazy"></iframe>`;
}

export function embedPage(game: Game, origin: string): Markup {
  // Modules run in their order, so embed.js is listening before the element's first event.
  const head = html`<meta name="robots" content="noindex">
    <link rel="stylesheet" href="/embed.css">
    <script type="module" src="/embed.js"></script>
    <script type="module" src="/${game.kind}-widget.js"></script>
    ${oembedLink(linkTo("embed", game, origin), game.title)}`;
  return page(game.title, head, element(game));
}

export function playPage(game: Game, origin: string): Markup {
  const { kind, title, description, query } = game;
  const link = linkTo("play", game, origin);
  const { seed: _seed, daily: _daily, ...unseeded } = query;
  const another = html`<a class="button primary" rel="nofollow" href="${linkTo("play", { kind, query: unseeded }, origin)}">Another ${kind}</a>`;
  const head = html`<meta name="description" content="${description}">
    <link rel="canonical" href="${link}">
    ${openGraph(game, link)}
    ${oembedLink(link, title)}
    ${SITE_STYLES}
    <script type="module" src="/${kind}-widget.js"></script>`;
  const body = html`${MASTHEAD}
    <main>
      <header><h1>${title}</h1><p class="muted">${description}</p></header>
      <div class="card game">${element(game)}</div>
      <p class="row">
        ${game.seed !== undefined && another}
        <a class="button" href="${kind === "maze" ? "/" : "/puzzle"}">Make your own</a>
      </p>
      <details>
        <summary>Put it on your site</summary>
        <pre><code>${`${iframe(game, origin)}`}</code></pre>
      </details>
    </main>`;
  return page(`${title} · Mazewright`, head, body);
}

export function problemPage(kind: GameKind, message: string): Markup {
  const title = "This link cannot be shown";
  const body = html`<main class="problem">
      <h1>${title}</h1>
      <p class="warning" role="alert">${message}</p>
      <p><a class="button primary" rel="nofollow" href="${PAGES[kind].play}">Play another ${kind}</a></p>
    </main>`;
  return page(title, SITE_STYLES, body);
}

const SITE_STYLES = html`<link rel="stylesheet" href="/site.css"><link rel="stylesheet" href="/play.css">`;

const MASTHEAD = html`<header class="masthead">
      <a class="brand" href="/"><img src="/icon.svg" alt="" width="28" height="28">Mazewright</a>
      <nav aria-label="Games"><a href="${PAGES.maze.play}">Maze</a><a href="${PAGES.puzzle.play}">Puzzle</a></nav>
    </header>`;

function page(title: string, head: Markup, body: Markup): Markup {
  return html`<!doctype html>
<html lang="en">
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
function element({ kind, query }: Game): Markup {
  const attributes = Object.entries(query).map(([name, value]) => html` ${kebab(name)}="${value}"`);
  return html`<${kind}-widget${attributes}></${kind}-widget><noscript>This ${kind} needs JavaScript.</noscript>`;
}

function openGraph({ title, description, preview }: Game, link: string): Markup {
  const tags = {
    type: "website",
    site_name: "Mazewright",
    title,
    description,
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
