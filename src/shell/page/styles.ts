import type { CSSResult } from 'lit';

type PageWindow = Window & typeof globalThis;

const sheetsByWindow = new WeakMap<PageWindow, Map<string, CSSStyleSheet>>();

function sheetFor(pageWindow: PageWindow, { cssText }: CSSResult): CSSStyleSheet {
  const sheets = sheetsByWindow.get(pageWindow) ?? new Map<string, CSSStyleSheet>();
  sheetsByWindow.set(pageWindow, sheets);
  let sheet = sheets.get(cssText);
  if (!sheet) {
    sheets.set(cssText, (sheet = new pageWindow.CSSStyleSheet()));
    sheet.replaceSync(cssText);
  }
  return sheet;
}

/**
 * Call it on each connection. Lit's `static styles` are adopted once, but a sheet belongs to one
 * document, and an element can move to another.
 */
export function adoptStyles(
  { shadowRoot }: Element,
  pageWindow: PageWindow,
  styles: readonly CSSResult[],
): void {
  if (shadowRoot)
    shadowRoot.adoptedStyleSheets = styles.map((style) => sheetFor(pageWindow, style));
}
