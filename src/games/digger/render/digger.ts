/** Draws the digger, its headlamp and its fireball. */
import { dx, dy, RIGHT } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { drawGhost, ghostSceneInPlay } from '../../../graphics/ghost.js';
import { drawGlow } from '../../../graphics/glow.js';
import { findPrevious, frameAt, wave } from '../../../graphics/animation.js';
import { cutout } from '../../../graphics/skin.js';
import { drawSprite } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/renderer.js';
import type { DiggerState } from '../sim/state.js';
import { FLAME, GOLD, INK } from './art/colors.js';
import { GAUGE_LAMPS, MOTION_FRAMES } from './art/machine.js';
import type { Mood } from './art/machine-eyes.js';
import { BEAM, beamSprite, FIREBALL_FRAMES, fireballSprite } from './art/props.js';
import { heroFigure } from './characters.js';
import { placeOf } from './layout.js';

/** Ticks for which a shot shows on the digger. */
const RECOIL = 14;
/** Frames a second, on the move. */
const DRIVING_RATE = 18;

export function placeOfDigger({ state, previous, blend }: Scene<DiggerState>): Point {
  return placeOf(state.digger, findPrevious([previous.digger], state.digger), blend);
}

/** The beam makes the digger easy to find on a small screen, and shows where a shot would go. */
export function drawHeadlamp(context: CanvasRenderingContext2D, scene: Scene<DiggerState>): void {
  const { phase, digger } = scene.state;
  if (phase === 'dying' || phase === 'cleared') return;
  const { x, y } = placeOfDigger(scene);
  const { facing } = digger;
  const reach = BEAM.length / 2;
  context.globalCompositeOperation = 'lighter';
  drawSprite(context, beamSprite(facing), x + reach * dx(facing), y + reach * dy(facing));
  context.globalCompositeOperation = 'source-over';
}

export function drawDigger(
  context: CanvasRenderingContext2D,
  scene: Scene<DiggerState>,
  isDigging: boolean,
): void {
  const { state, time } = scene;
  const at = placeOfDigger(scene);
  const { facing, moving, rechargeTicks } = state.digger;
  const sinceShot = state.difficulty.rechargeTicks - rechargeTicks;
  const recoil =
    rechargeTicks > 0 && state.phase === 'playing' ? Math.max(0, 1 - sinceShot / RECOIL) : 0;
  const cheering = state.phase === 'cleared';
  // The gauge is also its grin.
  const charge = cheering ? 1 : sinceShot / state.difficulty.rechargeTicks;
  const lampsLit = Math.floor(GAUGE_LAMPS * charge);
  const running = moving && state.phase === 'playing';

  let mood: Mood = time % 3.2 > 3.05 ? 'blink' : 'awake';
  if (cheering) mood = 'happy';
  else if (recoil > 0 || state.bonusTicks > 0) mood = 'fierce';

  // At rest it ticks over: only the frames between which the hull bobs.
  const frame = running ? frameAt(time, DRIVING_RATE, MOTION_FRAMES) : 1 + frameAt(time, 2.5, 2);
  const push = (isDigging ? frame % 2 : 0) - Math.round(3 * recoil);
  const hop = cheering ? 7 * Math.abs(wave(time, 1.2)) : 0;
  const x = at.x + dx(facing) * push;
  const y = at.y + dy(facing) * push - hop;
  drawGlow(
    context,
    GOLD[2],
    x + 3 * dx(facing),
    y + 3 * dy(facing),
    22,
    state.bonusTicks > 0 ? 0.4 : 0.15,
  );
  const figure = heroFigure(scene, cheering ? RIGHT : facing, mood, frame, lampsLit, scene.look);
  drawSprite(context, figure, x, y);
  // A host's picture has no gauge, so one floats over it while it recharges.
  if (!scene.skin.pictures.hero || lampsLit === GAUGE_LAMPS) return;
  context.fillStyle = INK.o;
  context.fillRect(x - 9, y - 16, 18, 4);
  context.fillStyle = GOLD[2];
  context.fillRect(x - 8, y - 15, Math.round(16 * charge), 2);
}

export function drawGhostHero(context: CanvasRenderingContext2D, scene: Scene<DiggerState>): void {
  const rival = ghostSceneInPlay(scene);
  if (!rival) return;
  const { facing, moving } = rival.state.digger;
  const frame = moving ? frameAt(scene.time, DRIVING_RATE, MOTION_FRAMES) : 1;
  const { x, y } = placeOfDigger(rival);
  drawGhost(context, heroFigure(scene, facing, 'awake', frame, 0), x, y, 15);
}

export function drawFireball(context: CanvasRenderingContext2D, scene: Scene<DiggerState>): void {
  const { state, previous, blend, time } = scene;
  const { fireball } = state;
  if (!fireball) return;
  const { x, y } = placeOf(fireball, previous.fireball, blend);
  drawGlow(context, FLAME[1], x, y, 20, 0.5);
  const frame = frameAt(time, 14, FIREBALL_FRAMES);
  drawSprite(
    context,
    cutout(scene, 'fireball', 13, { lean: 12 * frame }) ?? fireballSprite(frame),
    x,
    y,
  );
}
