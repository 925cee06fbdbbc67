import { SOUND_ROLES } from '../../audio/sounds.js';
import { ArcadeElement } from '../../shell/arcade-element.js';
import type { GameModule } from '../../shell/contract/game-module.js';
import { defaultLabelsOf, DIAGONAL_LABELS } from '../../shell/contract/labels.js';
import { DIAGONAL_PAD } from '../../shell/contract/pads.js';
import { CAPTIONS, qbert, qbertSim } from './game.js';
import type { QbertEffect } from './sim/effects.js';
import type { QbertView } from './sim/index.js';
import type { Cell } from './sim/pyramid.js';
import type { QbertState } from './sim/state.js';
import { qbertSounds } from './sounds.js';
import { QbertSteering } from './steering.js';
import { createQbertUi } from './ui/index.js';
import { LABELS } from './ui/labels.js';
import { createMedalsUi } from './ui/medals.js';
import { heroPortrait } from './render/art/hero.js';
import { qbertHints } from './render/hints.js';
import { createQbertRenderer, SIZE } from './render/index.js';
import { MARKS } from './render/overlay.js';
import { goalColour, PICTURE_ROLES } from './render/palette.js';

const SKIN_ROLES = { ...PICTURE_ROLES, sounds: SOUND_ROLES };
const ui = {
  ...createQbertUi(goalColour),
  labels: { ...LABELS, ...CAPTIONS, ...DIAGONAL_LABELS },
  medals: createMedalsUi(heroPortrait),
};

const ENEMY_TINTS = `conic-gradient(${MARKS.ball} 25%,${MARKS.slick} 0 50%,${MARKS.crawler} 0 75%,${MARKS.coily} 0)`;

export const gameModule: GameModule<QbertState, Cell, QbertEffect> = {
  sim: qbertSim,
  game: qbert,
  size: SIZE,
  controls: {
    pad: DIAGONAL_PAD,
    directions: 'press',
    createSteering: () => new QbertSteering(),
    keys: {
      up: ['ArrowUp', 'KeyQ'],
      right: ['ArrowRight', 'KeyE'],
      left: ['ArrowLeft', 'KeyA'],
      down: ['ArrowDown', 'KeyD'],
    },
  },
  sounds: qbertSounds,
  skinRoles: SKIN_ROLES,
  createRenderer: createQbertRenderer,
  hints: qbertHints,
  legend: [
    { label: 'legendSafe', colour: MARKS.safe, shape: 'diamond' },
    { label: 'legendRisky', colour: MARKS.risky, shape: 'diamond' },
    { label: 'legendDeadly', colour: MARKS.deadly, shape: 'diamond' },
    { label: 'legendHops', colour: MARKS.tour, shape: 'figure', sample: '+21' },
    { label: 'legendTour', colour: MARKS.tour, shape: 'dash' },
    { label: 'legendReach', colour: ENEMY_TINTS, shape: 'fill' },
    { label: 'legendLure', colour: MARKS.lure, shape: 'ring' },
    { label: 'legendOdds', colour: MARKS.safe, shape: 'figure', sample: '%' },
  ],
  ui,
};

/**
 * Recolour a pyramid of rocks, one hop at a time, while a raptor hunts you.
 *
 * @tagname qbert-game
 */
export class QbertGame extends ArcadeElement<
  QbertView,
  Cell,
  typeof SKIN_ROLES,
  keyof typeof ui.labels
> {
  /** Every string that a player sees or hears, by the key that `labels` replaces it with. */
  static readonly defaultLabels = defaultLabelsOf(ui);
  /** What `skin` can change. */
  static readonly skinRoles = SKIN_ROLES;

  constructor() {
    super(gameModule);
  }
}
