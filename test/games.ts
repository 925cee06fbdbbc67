/** Every built-in game, for the shared suites. */
// From src/games/list.json, by `npm run games`.
import { cabinet as digger } from '../src/games/digger/element.js';
import { cabinet as qbert } from '../src/games/qbert/element.js';
import { cabinet as deepMiner } from '../src/games/deep-miner/element.js';
import { cabinet as justDig } from '../src/games/just-dig/element.js';

export const LISTED = [
  {
    name: 'digger',
    cabinet: digger,
    ...{
      firstMove: 'left',
      crowdedStage: 10,
      causes: ['nobbin', 'hobbin', 'bag'],
      reasons: ['emerald', 'streak', 'gold', 'shot', 'crush', 'cherry', 'eat'],
    },
  },
  {
    name: 'qbert',
    cabinet: qbert,
    ...{
      firstMove: 'down',
      crowdedStage: 29,
      causes: ['fall', 'egg', 'coily', 'dark-ball', 'ugg', 'wrongway'],
      reasons: ['cube', 'ball', 'slick', 'lure', 'disc', 'round'],
    },
  },
  {
    name: 'deepMiner',
    cabinet: deepMiner,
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
    cabinet: justDig,
    ...{
      firstMove: 'left',
      crowdedStage: 10,
      causes: ['rock', 'nib', 'puffin', 'mottle'],
      reasons: ['pop', 'crush', 'gem', 'wave'],
    },
  },
];
// End of the list.
