import type { ReactiveController, ReactiveElement } from "lit";
import { TRANSLATIONS } from "../languages/index.ts";
import type { Translation } from "../languages/translation.ts";

/** How long an element waits for a translation. Then it shows English, until the translation comes. */
const PATIENCE_MS = 3000;

/** Follows the `lang` that an element has or inherits, and loads its translation. */
export class Language implements ReactiveController {
  /** The page's language, which its own labels are in. */
  pageLocale = "en";
  /** The language of the built-in labels: the page's if it is built in and has loaded, and else English. */
  locale = "en";
  translation: Translation | undefined;
  /** Set while the element waits for a translation. Until then the fields above keep the last language. */
  pending: Promise<unknown> | undefined;
  readonly #host: ReactiveElement;
  readonly #onChange: () => void;
  readonly #observer = new MutationObserver(() => this.#follow());
  #wanted = new Intl.Locale("en");

  constructor(host: ReactiveElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    host.addController(this);
  }

  hostConnected(): void {
    for (const element of withShadowHosts(this.#host))
      this.#observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
    this.#follow();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  #follow(): void {
    const wanted = localeOf(this.#host);
    if (wanted.baseName === this.#wanted.baseName) return;
    this.#wanted = wanted;
    const file = TRANSLATIONS.get(wanted.language);
    const apply = (): void => {
      if (wanted !== this.#wanted) return;
      this.pending = undefined;
      this.translation = file?.isLoaded ? file.module.default : undefined;
      this.pageLocale = wanted.baseName;
      this.locale = this.translation || wanted.language === "en" ? wanted.baseName : "en";
      this.#onChange();
    };
    if (!file || file.isLoaded) apply();
    else {
      const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)).then(() => file.isLoaded || apply());
      this.pending = Promise.race([file.load().then(apply), patience]);
    }
  }
}

/** An element, then the host of the shadow root that it is in, and so on outwards. */
function withShadowHosts(element: Element): Element[] {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [element, ...withShadowHosts(root.host)] : [element];
}

/** Takes `de_AT` too, as some site builders write it. A missing, empty or malformed `lang` means English. */
function localeOf(element: Element): Intl.Locale {
  const tags = withShadowHosts(element).map((each) => each.closest("[lang]")?.getAttribute("lang"));
  try {
    return new Intl.Locale((tags.find((tag) => tag !== undefined) ?? "en").replaceAll("_", "-"));
  } catch {
    return new Intl.Locale("en");
  }
}
