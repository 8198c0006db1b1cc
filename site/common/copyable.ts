import { html, nothing, type TemplateResult } from "lit";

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
