import type { LitElement, PropertyDeclaration, ReactiveController } from 'lit';
import type { Labels, Translate } from '../contract/labels.js';
import { localeFor } from '../contract/locale.js';
import { readObject } from '../settings/objects.js';
import { createTranslate, onceEach } from '../settings/translate.js';
import { languageAt, markLanguage, watchLanguage } from './language.js';
import { TranslatedText } from './translated-text.js';

/** Text that is no JSON object is kept, so that the `Localizer` can warn of it. */
export const LABELS_PROPERTY: PropertyDeclaration = {
  converter: (text: string | null) => readObject(text) ?? text,
};

/** Words the labels of an element that is no game, in the language of its place in the page. */
export class Localizer implements ReactiveController {
  readonly #host: LitElement;
  readonly #tag: string;
  readonly #defaults: Readonly<Record<string, string>>;
  readonly #warnOnce = onceEach((message) => console.warn(`<${this.#tag}>: ${message}`));
  #connection: AbortController | undefined;
  #translate: Translate | undefined;

  constructor(host: LitElement, tag: string, defaults: Readonly<Record<string, string>>) {
    this.#host = host;
    this.#tag = tag;
    this.#defaults = defaults;
    host.addController(this);
    host.addController(new TranslatedText(host));
  }

  for(given: Labels | string | null | undefined): { translate: Translate } {
    const labels = readObject<Labels>(given || {});
    if (!labels)
      this.#warnOnce(
        'labels is of no use. Allowed: an object of texts and functions, or one of texts as JSON.',
      );
    const language = languageAt(this.#host);
    const { [this.#tag]: own, shell } = localeFor(language) ?? {};
    const defaults = Object.fromEntries(
      Object.entries(this.#defaults).map(([key, text]) => [
        key,
        own?.[key] ?? shell?.[key] ?? text,
      ]),
    );
    this.#translate = createTranslate(defaults, labels ?? {}, language, this.#warnOnce);
    return { translate: this.#translate };
  }

  hostUpdated(): void {
    if (this.#translate) markLanguage(this.#host, this.#translate);
  }

  hostConnected(): void {
    this.hostDisconnected();
    const pageWindow = this.#host.ownerDocument.defaultView;
    if (!pageWindow) return;
    this.#connection = new pageWindow.AbortController();
    watchLanguage(pageWindow, this.#connection.signal, () => this.#host.requestUpdate());
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }
}
