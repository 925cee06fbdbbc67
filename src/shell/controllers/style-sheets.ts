import type { CSSResult, LitElement } from 'lit';
import type { Machine } from '../play/machine.js';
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

/**
 * Styles the game on each connection. Lit's `static styles` are adopted once, but a sheet belongs
 * to one document, and a game can move to another.
 */
export class StyleSheets extends Controller {
  readonly #styles: readonly CSSResult[];

  constructor(host: LitElement, machine: Machine, styles: readonly CSSResult[]) {
    super(host, machine);
    this.#styles = styles;
  }

  protected connect(view: View): void {
    const root = this.host.shadowRoot;
    if (root) root.adoptedStyleSheets = this.#styles.map((style) => sheetFor(view, style));
  }
}
