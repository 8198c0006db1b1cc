import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

const LINK = /\]\(([^)\s]+)\)|<(?:img|a)\b[^>]*\b(?:src|href)="([^"]+)"/g;
const ABSOLUTE = /^[a-z]+:/;

const proseOf = (file) => readFileSync(file, "utf8").replace(/^```.*?^```$/gms, "");

/** The anchors that GitHub gives to a page's headings. */
const anchorsOf = (file) =>
  Array.from(proseOf(file).matchAll(/^#+ (.+)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

/** The README and the pages of the manual, as paths from the folder of a checkout or a package. */
export function pagesIn(folder) {
  const manual = readdirSync(join(folder, "docs"), { recursive: true }).filter((name) => name.endsWith(".md"));
  return ["README.md", ...manual.map((name) => join("docs", name))];
}

/** A page's relative links and pictures, each with the file that it leads to. */
export function linksOf(folder, page) {
  const prose = proseOf(join(folder, page)).replace(/`[^`\n]+`/g, "");
  return Array.from(prose.matchAll(LINK), ([, markdown, html]) => markdown ?? html)
    .filter((link) => !ABSOLUTE.test(link))
    .map((link) => {
      const [path, anchor] = link.split("#");
      return { link, anchor, file: path ? relative(folder, join(folder, dirname(page), path)) : page };
    });
}

export function brokenLinksIn(folder) {
  const resolves = ({ file, anchor }) =>
    existsSync(join(folder, file)) && (anchor === undefined || anchorsOf(join(folder, file)).includes(anchor));
  return pagesIn(folder).flatMap((page) =>
    linksOf(folder, page)
      .filter((link) => !resolves(link))
      .map(({ link }) => `${page}: ${link}`),
  );
}
