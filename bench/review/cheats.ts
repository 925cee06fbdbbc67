/** Ways to pass off a pilot's run, or someone else's, as one's own. */
import { Input, type ReplayClaims, type Skill } from 'arcade-elements/headless';
import { fraction, randomFrom } from '../../src/core/random.js';
import { seconds } from '../../src/core/time.js';
import { HANDS, masher } from './hands.js';
import { gameOf, inputsOf, play, type GameName, type Player } from './runs.js';

type Cheat = (name: GameName, luck: string) => Player;

function pilot(name: GameName, skill: Skill = 'expert'): Player {
  const made = gameOf(name).pilot({ skill });
  return (run) => made.act(run);
}

/** The expert is asked only between two times, in seconds. */
function between(from: number, to: number, name: GameName, other: Player): Player {
  const expert = pilot(name);
  return (run) => (run.tick >= seconds(from) && run.tick < seconds(to) ? expert : other)(run);
}

/** On a share of the ticks nothing is pressed, and the pilot may not even be asked. */
function dropping(share: number, isAsked: boolean): Cheat {
  return (name, luck) => {
    const [expert, random] = [pilot(name), randomFrom(luck, 'drops')];
    return (run) => {
      if (fraction(random) >= share) return expert(run);
      if (isAsked) expert(run);
      return Input.None;
    };
  };
}

function delayed(ticks: number): Cheat {
  return (name) => {
    const [expert, waiting] = [pilot(name), Array<Input>(ticks).fill(Input.None)];
    return (run) => {
      waiting.push(expert(run));
      return waiting.shift()!;
    };
  };
}

export const CHEATS: Record<string, Cheat> = {
  expert: (name) => pilot(name),
  basic: (name) => pilot(name, 'basic'),
  '2 s late': (name) => between(2, Infinity, name, () => Input.None),
  'after 20 s of a hand': (name, luck) => between(20, Infinity, name, HANDS.quick(name, luck)!),
  'first minute only': (name, luck) => between(0, 60, name, masher(name, luck)),
  '1% of ticks dropped': dropping(0.01, true),
  '5% of ticks dropped': dropping(0.05, true),
  '1% of ticks not asked': dropping(0.01, false),
  '1 tick of delay': delayed(1),
  '3 ticks of delay': delayed(3),
  '6 ticks of delay': delayed(6),
};

/** The first two thirds of a run, and then random keys. */
export function withNewEnding(name: GameName, original: ReplayClaims): ReplayClaims {
  const [inputs, other] = [inputsOf(original), masher(name, 'ending')];
  const kept = (2 * inputs.length) / 3;
  const player: Player = (run) => (run.tick < kept ? inputs[run.tick] : other(run));
  return play(name, original.seed, player, inputs.length);
}

/** A run with the action button pressed, or let go, on the first tick where that changes no score. */
export function withExtraPress(name: GameName, original: ReplayClaims): ReplayClaims {
  const inputs = inputsOf(original);
  for (let at = 1; at < inputs.length; at++) {
    const player: Player = ({ tick }) => inputs[tick] ^ (tick === at ? Input.Action : Input.None);
    const copy = play(name, original.seed, player, inputs.length);
    if (copy.score === original.score && copy.ticks === original.ticks) return copy;
  }
  throw new Error(`No extra press leaves this run of ${name} as it was.`);
}
