import { aiWithOverlay, gameMeta, play } from './game-stories.js';

export default { ...gameMeta('qbert-game'), title: 'Games/DinoQbert' };

export const Play = play;
export const AiWithOverlay = aiWithOverlay;
