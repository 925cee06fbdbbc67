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

/** Calls back when the language of some element may have changed. */
export function watchLanguage(
  view: Window & typeof globalThis,
  signal: AbortSignal,
  onChange: () => void,
): void {
  const observer = new view.MutationObserver(onChange);
  observer.observe(view.document, { subtree: true, attributeFilter: ['lang'] });
  signal.addEventListener('abort', () => observer.disconnect());
}
