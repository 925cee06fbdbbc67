import type { LitElement } from 'lit';
import { keyboardLayout, readLayout } from '../../input/layout.js';
import { localeFor } from '../contract/locale.js';
import { languageAt, markLanguage, watchLanguage } from '../page/language.js';
import { TranslatedText } from '../page/translated-text.js';
import type { Machine } from '../play/machine.js';
import { Controller, type PageWindow } from './controller.js';

/** Follows the page's language, and the visitor's keyboard layout. */
export class Language extends Controller {
  #shownLayout = keyboardLayout();

  constructor(host: LitElement, machine: Machine) {
    super(host, machine);
    host.addController(new TranslatedText(host));
  }

  protected connect(pageWindow: PageWindow, signal: AbortSignal): void {
    watchLanguage(pageWindow, signal, () => this.host.requestUpdate());
    const followLayout = async (): Promise<void> => {
      await readLayout(pageWindow.navigator);
      if (keyboardLayout() !== this.#shownLayout) this.host.requestUpdate();
    };
    // No event tells of a change of layout.
    this.host.addEventListener('focusin', followLayout, { signal });
    void followLayout();
  }

  hostUpdate(): void {
    this.#shownLayout = keyboardLayout();
    const language = languageAt(this.host);
    const locale = localeFor(language);
    const { page } = this.machine.model;
    if (language !== page.language || locale !== page.locale) this.updatePage({ language, locale });
  }

  hostUpdated(): void {
    markLanguage(this.host, this.machine.model.translate);
  }
}
