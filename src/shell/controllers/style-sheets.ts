import type { CSSResult, LitElement } from 'lit';
import { Controller, type View } from './controller.js';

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

/** Styles the game. Lit would do it once, but a sheet belongs to one document and a game can move. */
export class StyleSheets extends Controller {
  readonly #styles: readonly CSSResult[];

  constructor(host: LitElement, styles: readonly CSSResult[]) {
    super(host);
    this.#styles = styles;
  }

  protected connect(view: View): void {
    (this.host.renderRoot as ShadowRoot).adoptedStyleSheets = this.#styles.map((style) =>
      sheetFor(view, style),
    );
  }
}
