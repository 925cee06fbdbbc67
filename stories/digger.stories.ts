import { aiWithOverlay, gameMeta, play } from './game-stories.js';

export default { ...gameMeta('digger-game'), title: 'Games/Digger' };

export const Play = play;
export const AiWithOverlay = aiWithOverlay;
