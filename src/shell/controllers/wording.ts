import type { HostElement } from '../host-element.js';
import { createSay, languageAt, type Labels, type Say } from '../labels.js';
import { Controller, onAbort, type View } from './controller.js';

/** Keeps `say` in step with the host's labels and the page's language. */
export class Wording extends Controller {
  readonly #defaults: Readonly<Record<string, string>>;
  readonly #labels: () => Labels;
  readonly #warn: (message: string) => void;
  readonly #faulty = new Set<string>();
  #current: { labels: Labels; say: Say } | undefined;
  #language: string | undefined;

  constructor(
    host: HostElement,
    defaults: Readonly<Record<string, string>>,
    labels: () => Labels,
    warn: (message: string) => void,
  ) {
    super(host);
    this.#defaults = defaults;
    this.#labels = labels;
    this.#warn = warn;
  }

  get say(): Say {
    const labels = this.#labels();
    if (this.#current?.labels !== labels) {
      const say = createSay(this.#defaults, labels, this.#language, (key) => this.#report(key));
      this.#current = { labels, say };
    }
    return this.#current.say;
  }

  protected connect(view: View, signal: AbortSignal): void {
    const observer = new view.MutationObserver(() => this.host.requestUpdate());
    observer.observe(view.document, { subtree: true, attributeFilter: ['lang'] });
    onAbort(signal, () => observer.disconnect());
  }

  hostUpdate(): void {
    const language = languageAt(this.host);
    if (language !== this.#language) this.#current = undefined;
    this.#language = language;
  }

  #report(key: string): void {
    if (this.#faulty.has(key)) return;
    this.#faulty.add(key);
    this.#warn(
      `labels.${key} gave no text; using the default. Allowed: a string, or a function that returns one.`,
    );
  }
}
