import { clamp } from '../../../core/math.js';
import { seconds } from '../../../core/time.js';
import { fillStar } from '../../../graphics/particles.js';
import { frameAt, wave } from '../../../graphics/rhythm.js';
import { drawSprite } from '../../../graphics/sprite.js';
import { DOWN_LEFT, DOWN_RIGHT, type Heading } from '../sim/pyramid.js';
import type { QbertState } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';
import { heroSprite, type HeroPose } from './art/hero.js';
import { GOLD } from './art/ink.js';
import { signSprite } from './art/props.js';
import { SIZE, type QbertScene } from './layout.js';
import { between, drawStanding, heroStance, type Stance } from './motion.js';

/** Seconds of play since the pause for a death or a cleared round began. */
function pausedFor({ phase, phaseTicks }: QbertState): number {
  return phase === 'playing' ? 0 : (TUNING.pause[phase] - phaseTicks) / seconds(1);
}

export function stanceOfHero({ state, previous, blend }: QbertScene): Stance {
  if (state.deathCause !== 'fall')
    return between(heroStance(previous.hero), heroStance(state.hero), blend);
  const edge = heroStance({ ...state.hero, hop: TUNING.heroHop });
  // It hangs in the air for a moment before it drops.
  return { ...edge, squash: 0, lift: -330 * Math.max(0, pausedFor(state) - 0.35) ** 2 };
}

/** Off an upper edge, the hero drops behind the pyramid. */
export function fallsBehind({ deathCause, hero }: QbertState): boolean {
  return deathCause === 'fall' && hero.heading < DOWN_LEFT;
}

function poseOf({ state: { phase, deathCause, hero }, time }: QbertScene): HeroPose {
  if (deathCause) return deathCause === 'fall' ? 'panic' : 'dazed';
  if (phase === 'cleared' || hero.ride) return 'cheer';
  if (hero.hop) return 'hop';
  if (time % 3 > 2.85) return 'blink';
  return frameAt(time, 2.5, 2) ? 'wag' : 'stand';
}

/** `rebound` is how flat its last landing still leaves it. */
export function drawHero(
  context: CanvasRenderingContext2D,
  scene: QbertScene,
  rebound: number,
): void {
  const { state, time } = scene;
  const stance = stanceOfHero(scene);
  const pose = poseOf(scene);
  let heading: Heading = state.hero.heading;
  if (rebound > Math.abs(stance.squash)) stance.squash = rebound;
  if (state.phase === 'cleared') {
    stance.lift += 12 * Math.abs(wave(time, 1));
    heading = frameAt(time, 1, 2) ? DOWN_LEFT : DOWN_RIGHT;
  } else if (state.hero.ride) heading = stance.x < SIZE.width / 2 ? DOWN_RIGHT : DOWN_LEFT;
  else if (pose === 'dazed') stance.squash = Math.max(0.1, 0.45 - pausedFor(state) * 2);
  drawStanding(context, heroSprite(pose, heading), stance);
  if (pose !== 'dazed') return;
  context.fillStyle = GOLD;
  for (const turn of [0, 1 / 3, 2 / 3]) {
    const x = stance.x + 14 * wave(time + turn, 1);
    const y = stance.y - stance.lift - 21 + 4 * wave(time + turn + 0.25, 1);
    fillStar(context, Math.round(x), Math.round(y), 2);
  }
}

export function drawCurse(context: CanvasRenderingContext2D, scene: QbertScene): void {
  if (scene.state.phase !== 'dying') return;
  const { x, y, lift } = stanceOfHero(scene);
  const bubble = signSprite('curse');
  const half = bubble.width / 2;
  const top = Math.max(bubble.height / 2, y - Math.max(0, lift) - 38);
  const swelling = Math.max(0, 0.8 - pausedFor(scene.state) * 7);
  drawSprite(context, bubble, clamp(x, half, SIZE.width - half), top, swelling);
}
