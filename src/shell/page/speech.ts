import type { LitElement, ReactiveController } from 'lit';
import type { Labels, Say } from '../contract/labels.js';
import { localeFor } from '../contract/locale.js';
import { createSay, onceEach } from '../settings/say.js';
import { languageAt, markLanguage, watchLanguage } from './language.js';
import { TranslatedText } from './translated-text.js';

/** Words the labels of an element that is no game, in the language of its place in the page. */
export class Speech implements ReactiveController {
  readonly #host: LitElement;
  readonly #tag: string;
  readonly #defaults: Readonly<Record<string, string>>;
  readonly #warnOnce = onceEach((message) => console.warn(`<${this.#tag}>: ${message}`));
  #connection: AbortController | undefined;
  #say: Say | undefined;

  constructor(host: LitElement, tag: string, defaults: Readonly<Record<string, string>>) {
    this.#host = host;
    this.#tag = tag;
    this.#defaults = defaults;
    host.addController(this);
    host.addController(new TranslatedText(host));
  }

  for(labels: Labels | null | undefined): { say: Say } {
    const language = languageAt(this.#host);
    const { [this.#tag]: own, shell } = localeFor(language) ?? {};
    const defaults = Object.fromEntries(
      Object.entries(this.#defaults).map(([key, text]) => [
        key,
        own?.[key] ?? shell?.[key] ?? text,
      ]),
    );
    this.#say = createSay(defaults, labels ?? {}, language, this.#warnOnce);
    return { say: this.#say };
  }

  hostUpdated(): void {
    if (this.#say) markLanguage(this.#host, this.#say);
  }

  hostConnected(): void {
    this.hostDisconnected();
    const view = this.#host.ownerDocument.defaultView;
    if (!view) return;
    this.#connection = new view.AbortController();
    watchLanguage(view, this.#connection.signal, () => this.#host.requestUpdate());
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }
}
