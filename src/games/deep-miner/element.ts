import type { Point } from '../../core/game.js';
import type { SaveCodec } from '../../core/save.js';
import type { RunState } from '../../core/sim.js';
import { SOUND_ROLES } from '../../audio/sounds.js';
import { ArcadeElement } from '../../shell/arcade-element.js';
import type { GameModule } from '../../shell/contract/game-module.js';
import { defaultLabelsOf, SAVE_LABELS } from '../../shell/contract/labels.js';
import { SPLIT_PADS } from '../../shell/contract/pads.js';
import { CAPTIONS, deepMiner, minerSim } from './game.js';
import type { MinerEffect } from './sim/effects.js';
import type { DeepMinerView } from './sim/index.js';
import { minerSaves } from './sim/save.js';
import type { MinerState } from './sim/state.js';
import { minerSounds } from './sounds.js';
import { MinerSteering } from './steering/index.js';
import { minerUi } from './ui/index.js';
import { LABELS } from './ui/labels.js';
import { createMedalsUi } from './ui/medals.js';
import { orePortrait } from './render/art/ores.js';
import { rigPortrait } from './render/art/rig.js';
import { minerHints } from './render/hints.js';
import { createMinerRenderer, SIZE, uprightSize } from './render/index.js';
import { MARKS } from './render/overlay.js';
import { PICTURE_ROLES } from './render/palette.js';

const SKIN_ROLES = { ...PICTURE_ROLES, sounds: SOUND_ROLES };
const ui = {
  ...minerUi,
  labels: { ...LABELS, ...CAPTIONS, ...SAVE_LABELS },
  medals: createMedalsUi(rigPortrait, orePortrait),
};

export const gameModule: GameModule<MinerState, Point, MinerEffect> = {
  sim: minerSim,
  game: deepMiner,
  size: SIZE,
  uprightSize,
  controls: { pad: SPLIT_PADS, directions: 'combine', createSteering: () => new MinerSteering() },
  saves: { codec: minerSaves, checkpoints: ['dock', 'buy'] },
  sounds: minerSounds,
  skinRoles: SKIN_ROLES,
  createRenderer: createMinerRenderer,
  hints: minerHints,
  legend: [
    { label: 'legendRoute', colour: MARKS.route, shape: 'dot' },
    { label: 'legendTarget', colour: MARKS.target, shape: 'ring' },
    { label: 'legendHome', colour: MARKS.home, shape: 'dash' },
  ],
  ui,
};

const codec: SaveCodec<RunState> = minerSaves;

/**
 * Drill for ore, fly it home, upgrade your rig, and go deeper.
 *
 * @tagname deep-miner
 */
export class DeepMiner extends ArcadeElement<
  DeepMinerView,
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

  /** The run as it stands, as text that `load` takes. */
  save(): string {
    return codec.encode(this.machine.model.run.savedRun);
  }

  /** Goes on with a saved run, paused. A bad text throws an error that names the cause, and changes nothing. */
  load(text: string): void {
    this.machine.dispatch({ type: 'load', saved: codec.decode(text) });
  }
}
