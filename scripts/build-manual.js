// Writes the manual's Markdown as pages of the site, under dist/site/manual.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

const OUT = "dist/site/manual";

const markdown = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    // The site serves `page.html` as `page`, and `index.html` as its folder.
    if (token.type === "link" && !/^\w+:/.test(token.href))
      token.href = token.href.replace(/README\.md(?=#|$)/, "./").replace(/\.md(?=#|$)/, "");
  },
  hooks: {
    // Wide tables and code scroll by themselves, so a keyboard must be able to reach them.
    postprocess: (html) => html.replaceAll(/<(table|pre)>/g, '<$1 tabindex="0">'),
  },
});

export function buildManual() {
  cpSync("docs", OUT, { recursive: true, filter: (path) => !path.endsWith(".md") });
  for (const name of readdirSync("docs", { recursive: true, encoding: "utf8" }).filter((each) =>
    each.endsWith(".md"),
  )) {
    const file = join(OUT, name.replace("README", "index").replace(/\.md$/, ".html"));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, toPage(markdown.parse(readFileSync(join("docs", name), "utf8"), { async: false })));
  }
}

/** @param {string} article */
function toPage(article) {
  const title = article.match(/<h1.*?>(.*?)<\/h1>/)?.[1].replaceAll(/<.*?>/g, "");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Mazewright: ${title}</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="/site.css">
<link rel="stylesheet" href="/manual.css">
<header class="masthead">
<a class="brand" href="/"><img src="/icon.svg" alt="" width="28" height="28">Mazewright</a>
<nav aria-label="Site"><a href="/">Make</a><a href="/print">Print</a><a href="/solve">Solve</a><a href="/study">Study</a><a href="/puzzle">Puzzles</a><a href="/manual/" aria-current="true">Manual</a><a href="/docs">API</a></nav>
</header>
<main><article>${article}</article></main>
</html>
`;
}
