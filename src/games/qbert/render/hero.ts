import { clamp } from '../../../core/math.js';
import { TICKS_PER_SECOND } from '../../../core/time.js';
import { drawGhost, ghostSceneInPlay } from '../../../graphics/ghost.js';
import { fillStar } from '../../../graphics/particles.js';
import { frameAt, wave } from '../../../graphics/animation.js';
import { drawSprite } from '../../../graphics/sprite.js';
import { isTeetering, nextFooting } from '../sim/hero.js';
import { cellToward, DOWN_LEFT, DOWN_RIGHT, NO_CUBE, type Heading } from '../sim/pyramid.js';
import type { QbertState } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';
import type { HeroPose } from './art/hero.js';
import { GOLD } from './art/colors.js';
import { arrowSprite, missingRockSprite, signSprite } from './art/props.js';
import { heroFigure } from './characters.js';
import { placeOf, SIZE, type QbertScene } from './layout.js';
import { between, drawStanding, heroStance, landingOf, middleOf, type Stance } from './motion.js';

/** Seconds for which the hero treads the air before it drops. */
const HANG = 0.55;
const CURSE_HEIGHT = 38;

/** Seconds of play since the pause for a death or a cleared round began. */
function pausedFor({ phase, phaseTicks }: QbertState): number {
  return phase === 'playing' ? 0 : (TUNING.pause[phase] - phaseTicks) / TICKS_PER_SECOND;
}

export function stanceOfHero({ state, previous, blend }: QbertScene): Stance {
  if (state.deathCause !== 'fall')
    return between(heroStance(previous.hero), heroStance(state.hero), blend);
  const edge = heroStance({ ...state.hero, hop: TUNING.heroHop });
  return { ...edge, squash: 0, lift: -420 * Math.max(0, pausedFor(state) - HANG) ** 2 };
}

/** Off an upper edge, the hero drops behind the pyramid. */
export function fallsBehind({ deathCause, hero }: QbertState): boolean {
  return deathCause === 'fall' && hero.heading < DOWN_LEFT;
}

function poseOf({ state, time }: QbertScene): HeroPose {
  const { phase, deathCause, hero } = state;
  if (deathCause) return deathCause === 'fall' ? 'panic' : 'dazed';
  if (phase === 'cleared' || hero.ride) return 'cheer';
  if (isTeetering(hero)) return 'panic';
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
  // While it waits to begin, it turns at once toward a press.
  let heading: Heading = (state.phase === 'ready' ? state.queued : null) ?? state.hero.heading;
  if (rebound > Math.abs(stance.squash)) stance.squash = rebound;
  if (state.phase === 'cleared') {
    stance.lift += 12 * Math.abs(wave(time, 1));
    heading = frameAt(time, 1, 2) ? DOWN_LEFT : DOWN_RIGHT;
  } else if (state.hero.ride) heading = stance.x < SIZE.width / 2 ? DOWN_RIGHT : DOWN_LEFT;
  else if (pose === 'dazed') stance.squash = Math.max(0.1, 0.45 - pausedFor(state) * 2);
  drawStanding(context, heroFigure(scene, pose, heading, scene.look), stance);
  if (pose !== 'dazed') return;
  context.fillStyle = GOLD;
  for (const turn of [0, 1 / 3, 2 / 3]) {
    const x = stance.x + 14 * wave(time + turn, 1);
    const y = stance.y - stance.lift - 21 + 4 * wave(time + turn + 0.25, 1);
    fillStar(context, Math.round(x), Math.round(y), 2);
  }
}

export function drawGhostHero(context: CanvasRenderingContext2D, scene: QbertScene): void {
  const rival = ghostSceneInPlay(scene);
  if (!rival) return;
  const stance = stanceOfHero(rival);
  const sprite = heroFigure(scene, poseOf(rival), rival.state.hero.heading);
  drawGhost(context, sprite, stance.x, middleOf(sprite, stance), 18);
}

/** An arrow shows where a press that is being kept will lead, so that the hop is no surprise. */
export function drawKeptPress(context: CanvasRenderingContext2D, { state }: QbertScene): void {
  const { hero, queued } = state;
  const from = nextFooting(hero);
  if (queued === null || from === NO_CUBE) return;
  const { x, y } = placeOf(cellToward(from, queued));
  drawSprite(context, arrowSprite(queued), x, y);
}

/** A fall, or a look over the edge, shows the outline of the rock that is not there. */
export function drawMisstep(context: CanvasRenderingContext2D, { state }: QbertScene): void {
  if (state.deathCause !== 'fall' && !isTeetering(state.hero)) return;
  const { x, y } = landingOf(state.hero);
  drawSprite(context, missingRockSprite(), x, Math.min(y, SIZE.height - 12));
}

export function drawCurse(context: CanvasRenderingContext2D, scene: QbertScene): void {
  if (scene.state.phase !== 'dying') return;
  const { x, y, lift } = stanceOfHero(scene);
  const bubble = signSprite('curse');
  const half = bubble.width / 2;
  const above = y - Math.max(0, lift) - CURSE_HEIGHT;
  // With no room overhead, it stands aside.
  const middle = above < 0 ? x + Math.sign(x - SIZE.width / 2) * CURSE_HEIGHT : x;
  const swelling = Math.max(0, 0.8 - pausedFor(scene.state) * 7);
  drawSprite(
    context,
    bubble,
    clamp(middle, half, SIZE.width - half),
    Math.max(bubble.height / 2, above),
    swelling,
  );
}
