import type { EditorSupport } from '../../graphics/editor-support.js';
import { digger, diggerSim } from './game.js';
import { diggerLevels } from './sim/levels.js';
import { MAPS } from './sim/maps.js';
import type { DiggerState } from './sim/state.js';
import { createDiggerRenderer } from './render/index.js';
import { FIELD, SIZE, TILE } from './render/layout.js';

const DIRT = '...............';

export const diggerEditorSupport: EditorSupport<DiggerState> = {
  sim: diggerSim,
  game: digger,
  format: diggerLevels,
  createRenderer: createDiggerRenderer,
  size: SIZE,
  origin: { x: FIELD.left, y: FIELD.top },
  tile: TILE,
  brushes: { '#': 'tunnel', '*': 'emerald', $: 'bag', '.': 'dirt' },
  blank: {
    rows: [
      '.............##',
      ...Array<string>(3).fill(DIRT),
      '.......*.......',
      ...Array<string>(4).fill(DIRT),
      '......###......',
    ],
    queue: '',
  },
  builtIn: () => MAPS.map((rows) => ({ rows: [...rows], queue: '' })),
};
