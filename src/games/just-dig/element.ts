import type { Point } from '../../core/game.js';
import { SOUND_ROLES } from '../../audio/sounds.js';
import { ArcadeElement } from '../../shell/arcade-element.js';
import type { GameModule } from '../../shell/contract/game-module.js';
import { defaultLabelsOf } from '../../shell/contract/labels.js';
import { CROSS_PAD } from '../../shell/contract/pads.js';
import { CAPTIONS, digSim, justDig } from './game.js';
import type { DigEffect } from './sim/effects.js';
import type { JustDigView } from './sim/observe.js';
import type { DigState } from './sim/state.js';
import { digSounds } from './sounds.js';
import { DigSteering } from './steering.js';
import { digUi } from './ui/index.js';
import { LABELS } from './ui/labels.js';
import { digHints } from './render/hints.js';
import { createDigRenderer, SIZE } from './render/index.js';
import { MARKS } from './render/overlay.js';
import { PICTURE_ROLES } from './render/palette.js';

const SKIN_ROLES = { ...PICTURE_ROLES, sounds: SOUND_ROLES };
const ui = { ...digUi, labels: { ...LABELS, ...CAPTIONS } };

export const gameModule: GameModule<DigState, Point, DigEffect> = {
  sim: digSim,
  game: justDig,
  size: SIZE,
  controls: { pad: CROSS_PAD, directions: 'newest', createSteering: () => new DigSteering() },
  sounds: digSounds,
  skinRoles: SKIN_ROLES,
  createRenderer: createDigRenderer,
  hints: digHints,
  legend: [
    { label: 'legendRoute', colour: MARKS.route, shape: 'dot' },
    { label: 'legendTarget', colour: MARKS.target, shape: 'ring' },
    { label: 'legendThreat', colour: MARKS.threat, shape: 'fill' },
  ],
  ui,
};

/**
 * Dig tunnels, pump critters until they pop, and drop rocks on them.
 *
 * @tagname just-dig
 */
export class JustDig extends ArcadeElement<
  JustDigView,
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
