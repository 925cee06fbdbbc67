import type { HostElement } from '../host-element.js';
import { Controller, type View } from './controller.js';

const sheetsByWindow = new WeakMap<View, Map<string, CSSStyleSheet>>();

function sheetFor(view: View, cssText: string): CSSStyleSheet {
  const sheets = sheetsByWindow.get(view) ?? new Map<string, CSSStyleSheet>();
  sheetsByWindow.set(view, sheets);
  let sheet = sheets.get(cssText);
  if (!sheet) {
    sheets.set(cssText, (sheet = new view.CSSStyleSheet()));
    sheet.replaceSync(cssText);
  }
  return sheet;
}

/** Styles the game on each connection, because a sheet belongs to one document and a game can move. */
export class StyleSheets extends Controller {
  readonly #styles: readonly string[];

  constructor(host: HostElement, styles: readonly string[]) {
    super(host);
    this.#styles = styles;
  }

  protected connect(view: View): void {
    this.host.renderRoot.adoptedStyleSheets = this.#styles.map((style) => sheetFor(view, style));
  }
}
