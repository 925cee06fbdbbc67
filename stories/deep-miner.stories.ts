import type { StoryObj } from '@storybook/web-components-vite';
import type { DeepMiner } from '../src/deep-miner.js';
import { afterLooking, centreOf, withTile } from '../src/games/deep-miner/sim/ground.js';
import { minerSim } from '../src/games/deep-miner/sim/index.js';
import { minerSaves } from '../src/games/deep-miner/sim/save.js';
import type { MinerState } from '../src/games/deep-miner/sim/state.js';
import { service } from '../src/games/deep-miner/sim/surface.js';
import { AIR } from '../src/games/deep-miner/sim/tiles.js';
import { LAYERS, TUNING } from '../src/games/deep-miner/sim/tuning.js';
import { deepMiner } from '../src/headless.js';
import { variant } from './element-meta.js';
import {
  aiWithOverlay,
  createGame,
  gameMeta,
  phone,
  play,
  relaxed,
  skinned,
  themed,
  timedRound,
} from './game-stories.js';
import { ghost, replay, sampleReplayOf, share } from './replay-stories.js';

export default {
  ...gameMeta('deep-miner', ['players', 'levels', 'startStage']),
  title: 'Games/Deep Miner',
};

/** A well-equipped rig at the foot of a shaft, far enough into a layer to see nothing else. */
function rigIn(stage: number): MinerState {
  const state = minerSim.start({ seed: 'layers', pace: 'standard', startStage: 1 });
  const deepest = LAYERS[stage - 1].top + TUNING.sight.rows + 1;
  for (let row = 0; row <= deepest; row++) {
    Object.assign(state.rig, centreOf(TUNING.startColumn, row));
    state.ground = afterLooking(withTile(state.ground, TUNING.startColumn, row, AIR), state.rig);
  }
  state.upgrades = { drill: 4, fuel: 6, hull: 4, cargo: 3, heatedDrill: 1, heatShield: 2 };
  service(state);
  return { ...state, stage, deepest };
}

function layer(stage: number): StoryObj {
  return variant({
    parameters: { controls: { disable: true }, docs: { codePanel: false } },
    render() {
      const game = createGame('deep-miner') as DeepMiner;
      // Keeps the staged run from replacing the visitor's own save.
      game.noStorage = true;
      game.load(minerSaves.encode({ state: rigIn(stage), player: 'human', imported: false }));
      return game;
    },
  });
}

const sample = sampleReplayOf(deepMiner);

export const Play = play;
export const AiWithOverlay = { ...aiWithOverlay, name: 'AI with overlay' };
export const Relaxed = relaxed;
export const TimedRound = timedRound;
export const Replay = replay(sample);
export const Ghost = ghost(sample);
export const Share = share;
export const Phone = phone;
export const Themed = themed;
export const Skinned = skinned;
export const Topsoil = layer(1);
export const Bedrock = layer(2);
export const Permafrost = layer(3);
export const FossilLayer = layer(4);
export const DeepCrust = layer(5);
export const MagmaVeins = layer(6);
export const CrystalCaves = layer(7);
export const MantleEdge = layer(8);
