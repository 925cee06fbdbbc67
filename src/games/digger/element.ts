import type { Point } from '../../core/game.js';
import { SOUND_ROLES } from '../../audio/sounds.js';
import { ArcadeElement } from '../../shell/arcade-element.js';
import type { GameModule } from '../../shell/contract/game-module.js';
import { defaultLabelsOf, SEAT_LABELS } from '../../shell/contract/labels.js';
import { CROSS_PAD } from '../../shell/contract/pads.js';
import { CAPTIONS, digger, diggerSim } from './game.js';
import type { DiggerEffect } from './sim/effects.js';
import type { DiggerView } from './sim/observe.js';
import type { DiggerState } from './sim/state.js';
import { diggerSounds } from './sounds.js';
import { DiggerSteering } from './steering.js';
import { diggerUi } from './ui/index.js';
import { LABELS } from './ui/labels.js';
import { diggerHints } from './render/hints.js';
import { createDiggerRenderer, SIZE } from './render/index.js';
import { MARKS } from './render/overlay.js';
import { PICTURE_ROLES } from './render/palette.js';

const SKIN_ROLES = { ...PICTURE_ROLES, sounds: SOUND_ROLES };
const ui = { ...diggerUi, labels: { ...LABELS, ...CAPTIONS, ...SEAT_LABELS } };

export const gameModule: GameModule<DiggerState, Point, DiggerEffect> = {
  sim: diggerSim,
  game: digger,
  size: SIZE,
  controls: { pad: CROSS_PAD, directions: 'newest', createSteering: () => new DiggerSteering() },
  sounds: diggerSounds,
  skinRoles: SKIN_ROLES,
  createRenderer: createDiggerRenderer,
  hints: diggerHints,
  legend: [
    { label: 'legendRoute', colour: MARKS.route, shape: 'dot' },
    { label: 'legendGoal', colour: MARKS.goal, shape: 'ring' },
    { label: 'legendRisk', colour: MARKS.risk, shape: 'fill' },
  ],
  ui,
};

/**
 * Tunnel through dirt, collect emeralds, and drop gold bags on monsters.
 *
 * @tagname digger-game
 */
export class DiggerGame extends ArcadeElement<
  DiggerView,
  Point,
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
