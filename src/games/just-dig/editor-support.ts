import type { EditorSupport } from '../../graphics/editor-support.js';
import { digSim, justDig } from './game.js';
import { digLevels, mapOfLayout } from './sim/levels.js';
import type { DigState } from './sim/state.js';
import { layoutOf } from './sim/waves.js';
import { createDigRenderer } from './render/index.js';
import { SIZE, TILE } from './render/layout.js';

const DIRT = '...........';

export const digEditorSupport: EditorSupport<DigState> = {
  sim: digSim,
  game: justDig,
  format: digLevels,
  createRenderer: createDigRenderer,
  size: SIZE,
  origin: { x: TILE / 2, y: TILE / 2 },
  tile: TILE,
  brushes: {
    '#': 'tunnel',
    '*': 'gem',
    o: 'rock',
    n: 'nib',
    p: 'puffin',
    m: 'mottle',
    '.': 'dirt',
  },
  blank: {
    rows: [
      '.....#.....',
      '.....#.....',
      ...Array<string>(6).fill(DIRT),
      '...##n##...',
      ...Array<string>(4).fill(DIRT),
    ],
    queue: '',
  },
  builtIn: () => [1, 2, 3, 4, 6, 9].map((wave) => mapOfLayout(layoutOf('editor', wave))),
};
