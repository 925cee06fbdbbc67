import { css, html } from 'lit';
import type { GameModule, GameUi, FlatValues } from '../shell/contract/game-module.js';
import { DIAGONAL_LABELS } from '../shell/contract/labels.js';
import { glyph } from '../shell/ui/icons/glyphs.js';
import { badge } from '../shell/ui/icons/pixels.js';
import type { KitState } from './define-game.js';
import { LOGO_STYLES, logoOf } from './logo.js';
import { PADLESS_STYLES } from './padless-styles.js';
import type { ArcadeOptions } from './options.js';

const BUTTON = glyph('', 'M8 8h8v8H8z');
const STAR =
  '....a.... ....a.... ...aab... aaaaabbbb .aaabbbb. ..abbbb.. ..bbbbb.. .bbb.bbb. .b.....b.';
/** A light and a dark tone for each medal's star, in turn. */
const STAR_TONES = [
  ['#ffd9b0', '#d98548'],
  ['#ffffff', '#aebdd6'],
  ['#fff3a8', '#ffc62e'],
  ['#c8fff4', '#3fd0c9'],
  ['#ffd0e4', '#ff5c8a'],
];

export function uiOf<State>(
  options: ArcadeOptions<State>,
  { pad, createSteering }: GameModule['controls'],
  medals: readonly { id: string }[] = [],
): GameUi<KitState<State>> {
  const { title, accent = '#ffd23f', labels } = options;
  const isPadless = pad.pads.length === 0;
  const hasAction = isPadless || pad.pads.includes('action') || createSteering;
  let hasFailed = false;
  function readouts(state: State): FlatValues {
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
      ...(pad.isDiagonal && DIAGONAL_LABELS),
      ...labels,
    },
    authorLabels: labels,
    accent,
    logo: logoOf(title),
    actionIcon: hasAction ? BUTTON : undefined,
    hud: {
      read: ({ custom }) => readouts(custom),
      render: (values, translate) =>
        html`${Object.entries(values).map(
          ([name, value]) =>
            html`<p class="stat">
              <small>${translate(name)}</small
              ><b>${typeof value === 'number' ? translate(value) : value}</b>
            </p>`,
        )}`,
    },
    medals: {
      icon(id) {
        const [a, b] = STAR_TONES[medals.findIndex((medal) => medal.id === id) % STAR_TONES.length];
        return badge(STAR, { a, b });
      },
    },
    banner: () => undefined,
    styles: isPadless
      ? css`
          ${LOGO_STYLES}${PADLESS_STYLES}
        `
      : LOGO_STYLES,
  };
}
