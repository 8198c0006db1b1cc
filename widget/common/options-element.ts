import { LitElement, type PropertyDeclaration, type PropertyDeclarations, type PropertyValues } from "lit";
import { nearest } from "../../shared/options/nearest.ts";
import { type Option, type OptionSet, readValue, type Unchecked, unknownOption } from "../../shared/options/read.ts";
import { kebab } from "../../shared/words.ts";

/** People often try these attributes, so they get an error that names the right ones. */
const REFUSED = ["width", "height"];

/** A reactive property and a kebab-case attribute for each option. */
export function propertiesFor(set: OptionSet): PropertyDeclarations {
  const declare = (name: string, option: Option): PropertyDeclaration => ({
    attribute: kebab(name),
    converter: (text) => (text === null ? undefined : typedIfValid(name, option, text)),
    hasChanged: (value, old) => !deepEqual(value, old),
  });
  return Object.fromEntries(Object.entries(set).map(([name, option]) => [name, declare(name, option)]));
}

/** Invalid text is kept as it is, and reported when the element next checks its options. */
function typedIfValid(name: string, option: Option, text: string): unknown {
  try {
    return readValue(name, option, text);
  } catch {
    return text;
  }
}

/** An element that takes its options as attributes and properties, in any of the ways that frameworks write them. */
export abstract class OptionsElement extends LitElement {
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: each subclass has attributes of its own
    const attributes = super.observedAttributes;
    return [...new Set([...attributes, ...attributes.map(withoutHyphens), ...REFUSED])];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    for (const name of this.getAttributeNames()) this.#warnIfMisspelt(name);
  }

  override setAttribute(name: string, value: string): void {
    if (this.isConnected && !this.hasAttribute(name)) this.#warnIfMisspelt(name.toLowerCase());
    super.setAttribute(name, value);
  }

  /** Warns only of a near miss, since any other attribute may be the page's own. */
  #warnIfMisspelt(name: string): void {
    const { observedAttributes } = this.constructor as typeof OptionsElement;
    const isOwn = observedAttributes.includes(name) || name in this || /^(data-|aria-|[^a-z])/.test(name);
    const meant =
      !isOwn &&
      nearest(
        name,
        observedAttributes.filter((each) => !REFUSED.includes(each)),
      );
    if (meant) console.warn(`<${this.localName}> has no attribute ${name}. Did you mean ${meant}?`);
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    const { observedAttributes } = this.constructor as typeof OptionsElement;
    super.attributeChangedCallback(
      observedAttributes.find((each) => withoutHyphens(each) === name) ?? name,
      old,
      value,
    );
    if (REFUSED.includes(name)) this.requestUpdate(name, old, { hasChanged: () => true });
  }

  /** Vue clears a property by setting it to "" or 0 and then removing an attribute that it never set. */
  override removeAttribute(name: string): void {
    if (!this.hasAttribute(name)) this.attributeChangedCallback(name.toLowerCase(), "", null);
    super.removeAttribute(name);
  }

  /** The options of `set` that the page has given. */
  protected given(set: OptionSet): Unchecked {
    const refused = REFUSED.find((name) => this.hasAttribute(name));
    if (refused) throw unknownOption(refused, []);
    const entries = Object.keys(set).map((name) => [name, (this as Unchecked)[name]]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined && value !== null));
  }
}

export function anyChanged(changed: PropertyValues, set: OptionSet): boolean {
  return Object.keys(set).some((name) => changed.has(name));
}

/** Whether any option of `set` has changed its value. */
export function optionsDiffer(set: OptionSet, now: Unchecked, before: Unchecked): boolean {
  return Object.keys(set).some((name) => !deepEqual(now[name], before[name]));
}

/** Compares arrays and plain objects by their contents, since frameworks pass a new one on each render. */
export function deepEqual(one: unknown, other: unknown): boolean {
  if (Object.is(one, other)) return true;
  if (isPlain(one) && isPlain(other)) return deepEqual(Object.entries(one).sort(), Object.entries(other).sort());
  if (!Array.isArray(one) || !Array.isArray(other)) return false;
  return one.length === other.length && one.every((item, i) => deepEqual(item, other[i]));
}

function isPlain(value: unknown): value is object {
  return value instanceof Object && Object.getPrototypeOf(value) === Object.prototype;
}

function withoutHyphens(attribute: string): string {
  return attribute.replaceAll("-", "");
}
