import { html, nothing, type TemplateResult } from "lit";
import { ApiCards } from "./common/api-cards.ts";
import { fileGroup } from "./maze/groups.ts";
import { MazePage } from "./maze/page.ts";
import { apiInputFor } from "./maze/share.ts";

const page = new MazePage("/solve", render);
const { query, viewer, fileOpener } = page;
const apiCards = new ApiCards("maze", "/v1/maze/solution", page.update);

function render(): TemplateResult {
  const { file } = query;
  const { maze } = viewer;
  const form = page.makeForm();
  return html`<div class="playground solving">
      <div class="headline">
        <h1>${file?.name ?? "Solve a file or a picture"}</h1>
        ${file ? html`<button @click=${page.newMaze}>New maze</button>` : nothing}
      </div>
      ${file ? nothing : page.renderDropZone()}
      <section class="preview" aria-label="The maze">
        ${fileOpener.renderStatus()}${form.faults()}${page.renderVerdict()}${viewer.render()}
      </section>
      <div class="settings">
        ${fileOpener.renderViewSwitch()}
        ${file ? page.renderDropZone() : nothing}
        <section class="panel" aria-label="Options">
          ${file ? form.group({ ...fileGroup(file), isOpen: true }) : nothing}${form.group(page.searchGroup())}
        </section>
      </div>
    </div>
    ${
      maze &&
      html`<details class="task">
        <summary>Download it</summary>
        <div class="cards two">${apiCards.render(apiInputFor(query, viewer, maze))}</div>
      </details>`
    }`;
}

page.start();
