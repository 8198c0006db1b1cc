import { html, nothing, render, type TemplateResult } from "lit";

const PAGES = {
  "/": "Make",
  "/print": "Print",
  "/solve": "Solve",
  "/study": "Study",
  "/puzzle": "Puzzles",
  "/manual/": "Manual",
  "/docs": "API",
};

export type PagePath = keyof typeof PAGES;

/** A link that takes what is on screen to another page. `go` follows it, and also takes what a URL cannot hold. */
export interface PageLink {
  href: string;
  go?: (() => unknown) | undefined;
}

export type PageLinks = Partial<Record<PagePath, PageLink>>;

/** Draws a page's content between the site's header and footer. */
export function showPage(path: PagePath, content: TemplateResult, links: PageLinks = {}): void {
  const items = Object.entries(PAGES).map(([to, name]) => {
    const link = links[to as PagePath] ?? { href: to };
    return html`<a href=${link.href} @click=${follow(link)} aria-current=${to === path ? "page" : "false"}>${name}</a>`;
  });
  render(
    html`
      <header class="masthead">
        <a class="brand" href="/"><img src="/icon.svg" alt="" width="28" height="28" />Mazewright</a>
        <nav aria-label="Site">${items}</nav>
      </header>
      <main>${content}</main>
      <footer>Mazewright is a library, an <a href="/docs">HTTP API</a>, two custom elements and a command line. MIT licence.</footer>`,
    document.body,
  );
}

/** A link's click listener. It leaves a click that asks for another tab to the browser. */
export function follow({ go }: PageLink): (event: MouseEvent) => void {
  return (event) => {
    if (!go || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go();
  };
}

export function card(title: string, about: unknown, content: unknown): TemplateResult {
  return html`<section class="card"><h3>${title}</h3><p class="muted">${about}</p>${content}</section>`;
}

/** A toggle button with a picture above its label. */
export function choice(
  label: string | TemplateResult,
  picture: TemplateResult,
  isChosen: boolean,
  choose: () => void,
): TemplateResult {
  return html`<button aria-pressed=${isChosen} @click=${choose}>${picture}<span>${label}</span></button>`;
}

export function warning(message: string, action?: TemplateResult): TemplateResult {
  return html`<div class="warning"><p role="alert">${message}</p>${action}</div>`;
}

/** A block of code with a button that copies it. `name` tells a screen reader which block that is. */
export function copyable(name: string, text: string, id?: string): TemplateResult {
  const copy = async ({ target }: Event): Promise<void> => {
    const word = (target as Element).closest("button")?.firstElementChild as Element;
    try {
      await navigator.clipboard.writeText(text);
      word.textContent = "Copied";
    } catch {
      // Pages on plain HTTP have no clipboard.
      getSelection()?.selectAllChildren(word.closest(".copyable")?.firstElementChild as Element);
      word.textContent = "Selected";
    }
    setTimeout(() => word.replaceChildren("Copy"), 2000);
  };
  return html`<div class="copyable">
    <pre id=${id ?? nothing} tabindex="0">${text}</pre>
    <button type="button" @click=${copy}><span aria-live="polite">Copy</span><span class="unseen"> ${name}</span></button>
  </div>`;
}
