import { html, type TemplateResult } from "lit";

/** The sections below the maze. `icon` is SVG path data in a 24×24 box. */
const TASKS = {
  print: {
    label: "Print",
    title: "Print a page or a book",
    icon: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
  },
  share: {
    label: "Share",
    title: "Share it, or put it on a site",
    icon: "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
  },
  solve: {
    label: "Solve a file",
    title: "Solve a file or a picture",
    icon: "M5 3h9l5 5v13H5zM9 14l2 2 4-5",
  },
  study: {
    label: "Study search",
    title: "Study the search",
    icon: "M4 10a6 6 0 1 0 12 0 6 6 0 1 0-12 0M15 15l6 6",
  },
};

type Task = keyof typeof TASKS;

/** Buttons that scroll to each section. A `#fragment` link would add a history entry without the open file. */
export function renderTaskLinks(): TemplateResult {
  const go = (task: string): void => {
    const section = document.getElementById(`${task}-section`);
    section?.focus({ preventScroll: true });
    section?.scrollIntoView();
  };
  return html`<nav class="tasks" aria-label="On this page">${Object.entries(TASKS).map(
    ([task, { label, icon }]) => html`<button @click=${() => go(task)}>${renderIcon(icon)}${label}</button>`,
  )}</nav>`;
}

export function taskSection(task: Task, content: unknown): TemplateResult {
  const { title, icon } = TASKS[task];
  return html`<section class="task" id="${task}-section" tabindex="-1">
    <h2>${renderIcon(icon)}${title}</h2>
    ${content || html`<p class="muted">This needs a maze. See the message above.</p>`}
  </section>`;
}

function renderIcon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
