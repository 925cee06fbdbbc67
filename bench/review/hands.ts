/** Simulated people. No figure from them is a real person's. */
import { Input, pointerAt, type Run } from 'arcade-elements/headless';
import type { Point, Skill } from '../../src/core/game.js';
import { pointerIn } from '../../src/core/input.js';
import { below, randomFrom } from '../../src/core/random.js';
import { stateOf } from '../../src/core/run.js';
import type { AnyEffect, RunState } from '../../src/core/sim.js';
import { centreOf } from '../../src/games/digger/render/layout.js';
import { minerSim } from '../../src/games/deep-miner/sim/index.js';
import { toPixels } from '../../src/games/just-dig/render/layout.js';
import { SIZE as BREAKOUT_SIZE } from '../../demo/examples/breakout/rules.js';
import { newcomer } from '../pointer/deep-miner.js';
import { game as digger } from '../pointer/digger.js';
import { clicker, normal, type PointerGame } from '../pointer/hand.js';
import { game as justDig } from '../pointer/just-dig.js';
import { game as qbert } from '../pointer/qbert.js';
import { gameOf, type GameName, type Player, type PlayerMaker } from './runs.js';

const KEYS = [Input.Up, Input.Down, Input.Left, Input.Right, Input.Action];

/** What a pilot would press. Snake's waits for the last tick of a step, which no person can. */
export function adviser(name: GameName, skill: Skill): Player {
  const pilot = gameOf(name).pilot({ skill });
  if (name !== 'snake') return (run) => pilot.act(run);
  return (run) => pilot.act({ observe: () => ({ ...(run.observe() as object), wait: 1 }) } as Run);
}

/** Presses what a pilot advises, late by `reaction` ticks with a standard deviation of `spread`. */
function follower(skill: Skill, reaction: number, spread: number): PlayerMaker {
  return (name, luck) => {
    const [advise, random] = [adviser(name, skill), randomFrom(luck, 'follower')];
    // A snake's next turn can be seen coming, so only the spread is left.
    const usual = name === 'snake' ? spread : reaction;
    let [held, wanted, due] = [0, 0, Infinity];
    let [x, speed] = [BREAKOUT_SIZE.width / 2, 0];
    return (run) => {
      const advice = advise(run);
      const place = pointerIn(advice, BREAKOUT_SIZE);
      const buttons = place ? advice & Input.Action : advice;
      if (due === Infinity && buttons !== held) {
        wanted = buttons;
        due = run.tick + Math.max(Math.round(usual + spread * normal(random)), 0);
      }
      if (run.tick >= due) [held, due] = [wanted, Infinity];
      if (!place) return held;
      // The worst case: a mouse that stays on exactly the pilot's row.
      speed += (1.5 * (place.x - x) - speed) / (reaction / 2) + 0.1 * spread * normal(random);
      return held | pointerAt((x += speed), place.y);
    };
  };
}

export function masher(_: GameName, luck: string): Player {
  const random = randomFrom(luck, 'masher');
  let [held, left] = [0, 0];
  return () => {
    if (left-- === 0) [held, left] = [KEYS[below(random, KEYS.length)], 5 + below(random, 40)];
    return held;
  };
}

function clicking<State extends RunState, View, Effect extends AnyEffect>(
  game: PointerGame<State, View, Effect>,
  luck: string,
  isTouch: boolean,
): Player {
  const act = clicker(game, luck, isTouch);
  return (run) => act(stateOf(game.sim, run as Run<View>));
}

/** The players of `bench/pointer`, who choose for themselves. */
function pointing(isTouch: boolean): PlayerMaker {
  return (name, luck) => {
    if (name === 'digger') return clicking(digger, luck, isTouch);
    if (name === 'qbert') return clicking(qbert, luck, isTouch);
    if (name === 'justDig') return clicking(justDig, luck, isTouch);
    if (name !== 'deepMiner') return undefined;
    const act = newcomer(luck, isTouch);
    return (run) => act(stateOf(minerSim, run as Run<never>));
  };
}

/** Clicks wherever a pilot is heading, so that steering takes much the same way on the same ticks. */
function pointingAtTarget(skill: Skill): PlayerMaker {
  return (name, luck) => {
    if (name !== 'digger' && name !== 'justDig') return undefined;
    const pilot = gameOf(name).pilot({ skill });
    const aim = (toArt: (cell: Point) => Point) => () => {
      const target = pilot.thought?.target;
      return target ? toArt(target) : undefined;
    };
    const act =
      name === 'digger'
        ? clicking({ ...digger, player: aim(centreOf) }, luck, false)
        : clicking({ ...justDig, player: aim(toPixels) }, luck, false);
    return (run) => {
      pilot.act(run);
      return act(run);
    };
  };
}

export const HANDS: Record<string, PlayerMaker> = {
  'very quick': follower('expert', 4, 1.5),
  quick: follower('expert', 9, 2),
  average: follower('basic', 15, 3),
  slow: follower('basic', 24, 6),
  'random keys': masher,
  mouse: pointing(false),
  finger: pointing(true),
  "mouse on the expert's target": pointingAtTarget('expert'),
  "mouse on the basic pilot's target": pointingAtTarget('basic'),
};
