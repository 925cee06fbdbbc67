import { css, html, type TemplateResult } from 'lit';
import type { CabinetUi, Flat } from '../shell/contract/cabinet.js';
import { DIAGONAL_LABELS } from '../shell/contract/labels.js';
import { glyph } from '../shell/ui/icons/glyphs.js';
import type { OwnState } from './define-game.js';
import type { ArcadeOptions } from './options.js';

const BUTTON = glyph('', 'M12 6a6 6 0 1 0 .1 0');

const STYLES = css`
  .title-text {
    display: grid;
    place-items: center;
    height: 100%;
    color: var(--_accent);
    font-size: min(5em, var(--_board) / var(--_letters) * 0.95);
    font-weight: 900;
    line-height: 1;
    text-transform: uppercase;
    paint-order: stroke;
    -webkit-text-stroke: 0.18em #1a1020;
  }
`;

function logoOf(title: string): TemplateResult {
  return html`<p class="title-text" .style=${`--_letters:${Math.max(title.length, 5)}`}>
    ${title}
  </p>`;
}

export function uiOf<State>(options: ArcadeOptions<State>): CabinetUi<OwnState<State>> {
  const { title, accent = '#ffd23f', pad = 'cross', labels } = options;
  let hasFailed = false;
  function readouts(state: State): Flat {
    try {
      return { ...options.readouts?.(state) };
    } catch (error) {
      // It is asked on every frame.
      if (!hasFailed) reportError(error);
      hasFailed = true;
      return {};
    }
  }
  return {
    labels: {
      title,
      goal: title,
      howToPlay: labels?.goal ?? title,
      ...(pad === 'diagonal' && DIAGONAL_LABELS),
      ...labels,
    },
    accent,
    logo: logoOf(title),
    actionIcon: pad === 'cross' ? BUTTON : undefined,
    hud: {
      read: ({ own }) => readouts(own),
      render: (values, say) =>
        html`${Object.entries(values).map(
          ([name, value]) =>
            html`<p class="stat">
              <small>${say(name)}</small><b>${typeof value === 'number' ? say(value) : value}</b>
            </p>`,
        )}`,
    },
    banner: () => undefined,
    styles: STYLES,
  };
}
