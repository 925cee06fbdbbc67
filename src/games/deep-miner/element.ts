import { ArcadeElement } from '../../shell/arcade-element.js';
import { defineCabinet } from '../../shell/cabinet.js';
import { defaultLabelsOf } from '../../shell/labels.js';
import { CAPTIONS, deepMiner, minerSim } from './game.js';
import type { DeepMinerView } from './sim/index.js';
import { minerSounds } from './sounds.js';
import { minerUi } from './ui/index.js';
import { createMinerView, SIZE } from './view/index.js';
import { MARKS } from './view/overlay.js';

const ui = { ...minerUi, labels: { ...minerUi.labels, ...CAPTIONS } };

const cabinet = defineCabinet({
  sim: minerSim,
  game: deepMiner,
  size: SIZE,
  controls: { pad: 'twin', meeting: 'combine' },
  sounds: minerSounds,
  view: createMinerView,
  legend: [
    { label: 'legendRoute', colour: MARKS.route, shape: 'dot' },
    { label: 'legendTarget', colour: MARKS.target, shape: 'ring' },
    { label: 'legendHome', colour: MARKS.home, shape: 'dash' },
  ],
  ui,
});

/**
 * Drill for ore, fly it home, upgrade your rig, and go deeper.
 *
 * @tagname deep-miner
 */
export class DeepMiner extends ArcadeElement<DeepMinerView> {
  /** Every string that a player sees or hears, by the key that `labels` replaces it with. */
  static readonly defaultLabels = defaultLabelsOf(ui);

  constructor() {
    super(cabinet);
  }
}
