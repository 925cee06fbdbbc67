/** Every built-in game, for the shared suites. */
// From src/games/list.json, by `npm run games`.
import { gameModule as digger } from '../src/games/digger/element.js';
import { gameModule as qbert } from '../src/games/qbert/element.js';
import { gameModule as deepMiner } from '../src/games/deep-miner/element.js';
import { gameModule as justDig } from '../src/games/just-dig/element.js';

export const LISTED = [
  {
    name: 'digger',
    gameModule: digger,
    ...{
      firstMove: 'left',
      crowdedStage: 10,
      causes: ['nobbin', 'hobbin', 'bag'],
      reasons: ['emerald', 'streak', 'gold', 'shot', 'crush', 'cherry', 'eat'],
    },
  },
  {
    name: 'qbert',
    gameModule: qbert,
    ...{
      firstMove: 'down',
      crowdedStage: 29,
      causes: ['fall', 'egg', 'coily', 'dark-ball', 'ugg', 'wrongway'],
      reasons: ['cube', 'ball', 'slick', 'lure', 'disc', 'round'],
    },
  },
  {
    name: 'deepMiner',
    gameModule: deepMiner,
    ...{
      firstMove: 'left',
      crowdedStage: 1,
      causes: ['fall', 'heat', 'fuel'],
      reasons: [
        'coal',
        'copper',
        'bauxite',
        'iron',
        'pyrite',
        'silver',
        'cinnabar',
        'methane-ice',
        'gold',
        'obsidian',
        'amber',
        'trilobite',
        'uranium',
        'emerald',
        'ruby',
        'tanzanite',
        'diamond',
        'painite',
        'unobtanium',
      ],
    },
  },
  {
    name: 'justDig',
    gameModule: justDig,
    ...{
      firstMove: 'left',
      crowdedStage: 10,
      causes: ['rock', 'nib', 'puffin', 'mottle'],
      reasons: ['pop', 'crush', 'gem', 'wave'],
    },
  },
];
// End of the list.
