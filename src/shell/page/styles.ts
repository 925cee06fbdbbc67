import type { CSSResult } from 'lit';

type View = Window & typeof globalThis;

const sheetsByWindow = new WeakMap<View, Map<string, CSSStyleSheet>>();

function sheetFor(view: View, { cssText }: CSSResult): CSSStyleSheet {
  const sheets = sheetsByWindow.get(view) ?? new Map<string, CSSStyleSheet>();
  sheetsByWindow.set(view, sheets);
  let sheet = sheets.get(cssText);
  if (!sheet) {
    sheets.set(cssText, (sheet = new view.CSSStyleSheet()));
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
  view: View,
  styles: readonly CSSResult[],
): void {
  if (shadowRoot) shadowRoot.adoptedStyleSheets = styles.map((style) => sheetFor(view, style));
}
