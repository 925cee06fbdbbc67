import { languageAt, watchLanguage } from '../page/language.js';
import { Controller, type View } from './controller.js';

/** Follows the page's language. */
export class Language extends Controller {
  protected connect(view: View, signal: AbortSignal): void {
    watchLanguage(view, signal, () => this.host.requestUpdate());
  }

  hostUpdate(): void {
    const language = languageAt(this.host);
    if (language !== this.machine.model.page.language) this.sense({ language });
  }
}
