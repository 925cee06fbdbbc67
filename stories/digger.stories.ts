import { digger } from '../src/headless.js';
import { variant } from './element-meta.js';
import {
  aiWithOverlay,
  gameMeta,
  lateStage,
  ownLevels,
  phone,
  play,
  relaxed,
  skinned,
  themed,
  timedRound,
} from './game-stories.js';
import { ghost, replay, sampleReplayOf, share } from './replay-stories.js';

export default { ...gameMeta('digger-game'), title: 'Games/Digger' };

const sample = sampleReplayOf(digger);

export const Play = play;
export const AiWithOverlay = { ...aiWithOverlay, name: 'AI with overlay' };
export const Relaxed = relaxed;
export const TimedRound = timedRound;
export const TwoDiggers = variant({ args: { players: 2 } });
export const LateStage = lateStage(8);
export const OwnLevels = ownLevels([
  '..$.........###',
  '.*...*..***.#..',
  '.*...*...*..#..',
  '.*****...*..#..',
  '.*...*...*..#..',
  '.*...*..***.#..',
  '............#..',
  '...$....$...#..',
  '............#..',
  '......#######..',
]);
export const Replay = replay(sample);
export const Ghost = ghost(sample);
export const Share = share;
export const Phone = phone;
export const Themed = themed;
export const Skinned = skinned;
