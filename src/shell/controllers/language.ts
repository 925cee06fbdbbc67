import { localeFor } from '../contract/locale.js';
import { languageAt, watchLanguage } from '../page/language.js';
import { Controller, type View } from './controller.js';

/** Follows the page's language. */
export class Language extends Controller {
  protected connect(view: View, signal: AbortSignal): void {
    watchLanguage(view, signal, () => this.host.requestUpdate());
  }

  hostUpdate(): void {
    const language = languageAt(this.host);
    const locale = localeFor(language);
    const { page } = this.machine.model;
    if (language !== page.language || locale !== page.locale) this.sense({ language, locale });
  }
}
