import { Controller, onAbort, type View } from './controller.js';

/** The `lang` in force at an element, looking out through shadow roots. */
function languageAt(element: Element | undefined): string | undefined {
  if (!element) return undefined;
  return (
    element.closest('[lang]')?.getAttribute('lang') ??
    languageAt((element.getRootNode() as ShadowRoot).host)
  );
}

/** Follows the page's language, by which numbers are written. */
export class Language extends Controller {
  protected connect(view: View, signal: AbortSignal): void {
    const observer = new view.MutationObserver(() => this.host.requestUpdate());
    observer.observe(view.document, { subtree: true, attributeFilter: ['lang'] });
    onAbort(signal, () => observer.disconnect());
  }

  hostUpdate(): void {
    const language = languageAt(this.host);
    if (language !== this.machine.model.page.language) this.sense({ language });
  }
}
