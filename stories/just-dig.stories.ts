import {
  aiWithOverlay,
  gameMeta,
  lateStage,
  phone,
  play,
  relaxed,
  themed,
  timedRound,
} from './game-stories.js';

export default { ...gameMeta('just-dig'), title: 'Games/JustDig' };

export const Play = play;
export const AiWithOverlay = { ...aiWithOverlay, name: 'AI with overlay' };
export const Relaxed = relaxed;
export const TimedRound = timedRound;
export const LateStage = lateStage(9);
export const Phone = phone;
export const Themed = themed;
