/** Registers an element, unless there is no page or another copy of this module has done so. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (typeof document !== "undefined" && !customElements.get(tag)) customElements.define(tag, element);
}
