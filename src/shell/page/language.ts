import type { Translate } from '../contract/labels.js';
import { LOCALE_ADDED } from '../contract/locale.js';

/** Marks a `lang` that describes our own text, so that the editor's game still follows the page. */
const OWN_LANG = 'data-own-lang';

/** The `lang` in force at an element, looking out through shadow roots, if it is a language tag. */
export function languageAt(element: Element | undefined): string | undefined {
  if (!element) return undefined;
  const lang = element.closest(`[lang]:not([${OWN_LANG}])`)?.getAttribute('lang');
  if (lang == null) return languageAt((element.getRootNode() as ShadowRoot).host);
  try {
    return Intl.getCanonicalLocales(lang.trim().replace('_', '-'))[0];
  } catch {
    return undefined;
  }
}

function setLanguage(element: Element, language: string): void {
  if (element.getAttribute('lang') === language) return;
  element.setAttribute('lang', language);
  element.setAttribute(OWN_LANG, '');
}

function ownTextOf(element: Element): string | undefined {
  for (const { nodeType, nodeValue } of element.childNodes)
    if (nodeType === Node.TEXT_NODE && nodeValue!.trim()) return nodeValue!.trim();
  return element.getAttribute('aria-label') ?? undefined;
}

/** Says what language a rendered element's text is in, for capitals, fonts and screen readers. */
export function markLanguage(host: Element, { language, leftInEnglish }: Translate): void {
  // In Chromium and WebKit the frame's `all: initial` undoes its own `lang`, so its children need one.
  const marked = leftInEnglish ? '*:not(svg *, style)' : `.frame, .frame > *, [${OWN_LANG}], slot`;
  const ofPage = languageAt(host) ?? '';
  for (const element of host.shadowRoot?.querySelectorAll(marked) ?? []) {
    // A nested game marks its own text.
    if (element.localName.includes('-')) continue;
    const own = leftInEnglish?.has(ownTextOf(element) ?? '') ? 'en' : language;
    setLanguage(element, element.localName === 'slot' ? ofPage : own);
  }
}

/** Calls back when an element's language, or the translation for it, may have changed. */
export function watchLanguage(
  pageWindow: Window & typeof globalThis,
  signal: AbortSignal,
  onChange: () => void,
): void {
  const observer = new pageWindow.MutationObserver(onChange);
  observer.observe(pageWindow.document, { subtree: true, attributeFilter: ['lang'] });
  pageWindow.document.addEventListener(LOCALE_ADDED, onChange, { signal });
  signal.addEventListener('abort', () => observer.disconnect());
}
