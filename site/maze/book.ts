import { html, type TemplateResult } from "lit";
import { mazeOptions } from "../../shared/maze/options.ts";
import { linkTo } from "../common/api.ts";
import type { Downloader } from "../common/download.ts";
import type { Form } from "../common/form.ts";
import { card } from "../common/page.ts";
import type { Query } from "../common/query.ts";
import { bookOnlyOptions } from "./rules.ts";

export function renderBook(query: Query, form: Form, downloader: Downloader): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const rising = new FormData(event.target as HTMLFormElement).has("rising") && { difficulty: "rising" };
    // As typed, so that a bad count is refused and not passed over.
    const pages = Object.fromEntries(Object.entries(query.given).filter(([name]) => name in bookOnlyOptions));
    void downloader.save(linkTo("/v1/book.pdf", { ...query.of(mazeOptions), ...pages, ...rising }), "mazes.pdf");
  };
  return card(
    "Book",
    "A PDF to print, of mazes like the one above.",
    html`<form class="book" @submit=${submit}>
      ${form.fields(Object.keys(bookOnlyOptions))}
      <div class="row">
        <button class="primary">Make the book</button>
        <label class="row"><input type="checkbox" name="rising" />Rising difficulty, from easy to hard</label>
      </div>
      ${downloader.render()}
    </form>`,
  );
}
