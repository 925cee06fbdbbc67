/** The pyramid and its discs. */
import type { Point } from '../../../core/game.js';
import { drawGlow } from '../../../graphics/glow.js';
import { createLayer } from '../../../graphics/layer.js';
import { interpolate, frameAt, wave } from '../../../graphics/animation.js';
import { cutout, walkPose } from '../../../graphics/skin.js';
import { drawSprite } from '../../../graphics/sprite.js';
import { isDead, isDeadAfter } from '../sim/colours.js';
import { CELLS } from '../sim/pyramid.js';
import { TUNING } from '../sim/tuning.js';
import { GREEN, RED, WHITE } from './art/colors.js';
import { diamondSprite, DISC_FRAMES, discSprite, signSprite } from './art/props.js';
import { slabSprite, wallSprite } from './art/rocks.js';
import { placeOfDisc, PLACES, ROCK, SIZE, type QbertScene } from './layout.js';
import { discUnder, DISMOUNT } from './motion.js';
import { landOf, type Land } from './palette.js';

const ROCK_VARIANTS = 5;

/** The rocks as a round begins. */
export function* prepareRocks(land: Land): Generator<unknown> {
  for (let variant = 0; variant < ROCK_VARIANTS; variant++) {
    yield wallSprite(land, variant);
    yield slabSprite(land, variant, 0, false);
  }
}

function drawRocks(
  context: CanvasRenderingContext2D,
  { state, time, reducedMotion, skin }: QbertScene,
): void {
  const { stage, rule } = state.course;
  const land = landOf(stage, skin);
  PLACES.forEach(({ x, y }, cube) => {
    const [left, top] = [x - ROCK.width / 2, y - ROCK.top / 2];
    const variant = (CELLS[cube].row * 3 + CELLS[cube].col * 2 + (cube >> 3)) % ROCK_VARIANTS;
    const colour = state.cubes[cube];
    context.drawImage(wallSprite(land, variant), left, top);
    // A finished round sends a ripple down the slabs, about once a second.
    const ripple =
      state.phase === 'cleared' && !reducedMotion
        ? Math.max(0, wave(time - CELLS[cube].row / 9, 1.1))
        : 0;
    const rise = Math.round(4 * ripple);
    const slab = slabSprite(land, variant, colour, colour === rule.goal);
    if (rise) context.drawImage(slab, left, top);
    context.drawImage(slab, left, top - rise);
    if (!rise) return;
    context.globalAlpha = ripple / 2;
    drawSprite(context, diamondSprite(WHITE, 40, 40), x, y - rise);
    context.globalAlpha = 1;
  });
}

/** Keeps the rocks on a layer, since they change only on a hop. */
export class Pyramid {
  readonly #layer = createLayer(SIZE.width, SIZE.height);
  #painted = '';

  draw(context: CanvasRenderingContext2D, scene: QbertScene): void {
    const { phase, course, cubes } = scene.state;
    if (phase === 'cleared') return drawRocks(context, scene);
    const look = `${course.stage} ${cubes.join()}`;
    if (look !== this.#painted) {
      this.#layer.clearRect(0, 0, SIZE.width, SIZE.height);
      drawRocks(this.#layer, scene);
      this.#painted = look;
    }
    context.drawImage(this.#layer.canvas, 0, 0);
  }
}

function drawDisc(
  context: CanvasRenderingContext2D,
  scene: QbertScene,
  { x, y }: Point,
  time: number,
): void {
  const own = cutout(scene, 'disc', 26, { lean: walkPose(frameAt(time, 4, 4)) });
  drawSprite(context, own ?? discSprite(frameAt(time, DISC_FRAMES / 2, DISC_FRAMES)), x, y + 4);
}

export function drawDiscs(context: CanvasRenderingContext2D, scene: QbertScene): void {
  const { state, previous, blend } = scene;
  const time = scene.reducedMotion ? 0 : scene.time;
  const isBoardDead = isDead(state);
  for (const disc of state.discs) {
    const { x, y } = placeOfDisc(disc);
    const bob = 1.4 * wave(time + disc.row / 3, 0.6);
    const turnsTheBoard = isDeadAfter(state, disc) !== isBoardDead;
    if (turnsTheBoard) drawGlow(context, isBoardDead ? GREEN : RED, x, y + 3, 22, 0.7);
    drawDisc(context, scene, { x, y: y + bob }, time);
    if (turnsTheBoard)
      drawSprite(context, signSprite(isBoardDead ? 'cure' : 'warning'), x, y - 12 - bob);
  }
  if (!state.hero.onDisc) return;
  context.globalAlpha = Math.min(1, (1 - state.hero.ride / TUNING.ride) / (1 - DISMOUNT));
  drawDisc(
    context,
    scene,
    interpolate(discUnder(previous.hero), discUnder(state.hero), blend, 8),
    3 * time,
  );
  context.globalAlpha = 1;
}
