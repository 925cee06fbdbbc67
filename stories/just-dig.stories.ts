import { aiWithOverlay, gameMeta, play } from './game-stories.js';

export default { ...gameMeta('just-dig'), title: 'Games/JustDig' };

export const Play = play;
export const AiWithOverlay = aiWithOverlay;
