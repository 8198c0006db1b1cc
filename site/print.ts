import { html, type TemplateResult } from "lit";
import { MazePage } from "./maze/page.ts";
import { isPrintOption, PrintSection } from "./maze/print.ts";

const page = new MazePage("/print", render);
const { query, viewer, fileOpener } = page;
const print = new PrintSection(query, page.update);

function render(): TemplateResult {
  const { maze } = viewer;
  // The element makes the maze, so it is in the page even while the preview takes its place.
  return html`<div class="printing">
    <div class="headline">
      <h1>Print ${query.file?.name ?? "a maze"}</h1>
      ${page.renderLink("/", "Change")}
      <button @click=${page.newMaze}>New maze</button>
    </div>
    ${fileOpener.renderStatus()}${page.makeForm().faults((name) => !(maze && isPrintOption(name)))}
    <div ?hidden=${Boolean(maze) || !viewer.fault}>${viewer.render()}</div>
    ${maze && html`<div class="card">${print.render(maze, viewer.isChanging)}</div>`}
  </div>`;
}

page.start();
