import { LOCALE_ADDED } from '../contract/locale.js';

/** The `lang` in force at an element, looking out through shadow roots, if it is a language tag. */
export function languageAt(element: Element | undefined): string | undefined {
  if (!element) return undefined;
  const lang = element.closest('[lang]')?.getAttribute('lang');
  if (lang == null) return languageAt((element.getRootNode() as ShadowRoot).host);
  try {
    return Intl.getCanonicalLocales(lang.trim().replace('_', '-'))[0];
  } catch {
    return undefined;
  }
}

/** Calls back when an element's language, or the translation for it, may have changed. */
export function watchLanguage(
  view: Window & typeof globalThis,
  signal: AbortSignal,
  onChange: () => void,
): void {
  const observer = new view.MutationObserver(onChange);
  observer.observe(view.document, { subtree: true, attributeFilter: ['lang'] });
  view.document.addEventListener(LOCALE_ADDED, onChange, { signal });
  signal.addEventListener('abort', () => observer.disconnect());
}
