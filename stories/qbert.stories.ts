import { qbert } from '../src/headless.js';
import {
  aiWithOverlay,
  gameMeta,
  lateStage,
  phone,
  play,
  relaxed,
  skinned,
  themed,
  timedRound,
} from './game-stories.js';
import { ghost, replay, sampleReplayOf, share } from './replay-stories.js';

export default { ...gameMeta('qbert-game', ['players', 'levels']), title: 'Games/DinoQbert' };

const sample = sampleReplayOf(qbert);

export const Play = play;
export const AiWithOverlay = { ...aiWithOverlay, name: 'AI with overlay' };
export const Relaxed = relaxed;
export const TimedRound = timedRound;
export const LateStage = lateStage(17);
export const Replay = replay(sample);
export const Ghost = ghost(sample);
export const Share = share;
export const Phone = phone;
export const Themed = themed;
export const Skinned = skinned;
