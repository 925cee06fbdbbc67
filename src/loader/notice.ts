/** What stands in a game's place. It is in a shadow root, so the page's own DOM stays as it was. */
import { TOO_OLD } from '../shell/contract/browsers.js';
import { css, naturalSizeStyles } from '../shell/ui/styles/natural-size.js';

const NOTICE_STYLES = css`
  p {
    all: initial;
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    gap: 1em;
    background: var(--arcade-background, #15111f);
    color: var(--arcade-text, #f8f3e9);
    font: 16px var(--arcade-font, system-ui);
    text-align: center;
  }
  button {
    height: 44px;
    font: inherit;
  }
`;

function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElement {
  return Object.assign(document.createElement(tag), properties);
}

/** A game's board: its width over its height, and whether it fills an upright phone. */
export interface Board {
  aspect: number;
  isScrolling?: boolean;
}

/** Makes the element as large as its game will be, with a loading notice in it. */
export function holdSpace(element: Element, { aspect, isScrolling }: Board): void {
  const read = (name: string): string | undefined =>
    (element.getAttribute(name) ?? element.getAttribute(name.replace('-', '')))
      ?.trim()
      .toLowerCase();
  const hasPads =
    read('touch') === 'on' || (read('touch') !== 'off' && matchMedia('(pointer: coarse)').matches);
  const isBare = (read('no-toolbar') ?? 'false') !== 'false';
  // An element that is not defined yet has no states.
  const sizeStyles = hasPads ? naturalSizeStyles.replace('(:state(touch))', '') : naturalSizeStyles;
  const classes = ['sizer', hasPads && 'touch', isBare && 'bare', isScrolling && 'scrolling'];
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:host{--_aspect:${aspect}}${sizeStyles}${NOTICE_STYLES}`);
  const root = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [sheet];
  root.replaceChildren(
    create('div', { className: classes.filter(Boolean).join(' ') }),
    create('p', { lang: 'en', role: 'status', textContent: 'Loading the game…' }),
  );
}

export function showTooOld(element: Element): void {
  element.attachShadow({ mode: 'open' }).append(create('p', { lang: 'en', textContent: TOO_OLD }));
}

export function showFailure(element: Element, retry: () => void): void {
  const button = create('button', { type: 'button', textContent: 'Try again', onclick: retry });
  element.shadowRoot
    ?.querySelector('p')
    ?.replaceChildren(`Could not load ${element.localName}.js`, button);
}
