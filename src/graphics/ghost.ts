/** The ghost's hero: a pale, see-through outline under a flag, which nothing else on a board resembles. */
import { clamp } from '../core/math.js';
import { grid } from './grid.js';
import { createLayer } from './layer.js';
import { memo } from './memo.js';
import { bake, drawSprite, imageOf, type Figure, type Sprite } from './sprite.js';
import type { Scene } from './renderer.js';

const PALE = '#eaf8ff';
const EDGE = '#14102a';
/** In art pixels. */
const WIDEST_NAME = 100;
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]));

export const ghostFlag = memo(() =>
  bake(grid('ooooooooo owwowwowo owowwowwo owwowwowo owooooooo owo...... owo...... ooo......'), {
    o: EDGE,
    w: PALE,
  }),
);

/** The sprite's shape in one colour, `spread` pixels larger all round, with a margin of two. */
function shapeOf(sprite: Sprite, color: string, spread: number): Sprite {
  const layer = createLayer(sprite.width + 4, sprite.height + 4);
  for (const [x, y] of AROUND) layer.drawImage(sprite, 2 + x * spread, 2 + y * spread);
  layer.globalCompositeOperation = 'source-in';
  layer.fillStyle = color;
  layer.fillRect(0, 0, layer.canvas.width, layer.canvas.height);
  return layer.canvas;
}

const ghostOf = memo((figure: Figure): Sprite => {
  const { width, height } = figure;
  const [small, layer] = [createLayer(width, height), createLayer(width + 4, height + 4)];
  small.drawImage(imageOf(figure), 0, 0, width, height);
  const sprite = small.canvas;
  const body = shapeOf(sprite, PALE, 0);
  // The dark line shows it against ice and sky.
  layer.globalAlpha = 0.35;
  layer.drawImage(shapeOf(sprite, EDGE, 2), 0, 0);
  layer.globalAlpha = 0.85;
  layer.drawImage(shapeOf(sprite, PALE, 1), 0, 0);
  layer.globalAlpha = 1;
  layer.globalCompositeOperation = 'destination-out';
  layer.drawImage(body, 0, 0);
  layer.globalCompositeOperation = 'source-over';
  layer.globalAlpha = 0.45;
  layer.drawImage(sprite, 2, 2);
  layer.globalAlpha = 0.2;
  layer.drawImage(body, 0, 0);
  return layer.canvas;
});

/** Where on each canvas the flag was last drawn, in the canvas's own pixels. */
const flagPlaces = new WeakMap<CanvasRenderingContext2D, DOMPoint>();

/** Centred on a point, with the flag `rise` pixels above it. Draw it before the hero and the enemies. */
export function drawGhost(
  context: CanvasRenderingContext2D,
  sprite: Figure,
  x: number,
  y: number,
  rise: number,
): void {
  drawSprite(context, ghostOf(sprite), x, y);
  drawSprite(context, ghostFlag(), x + 3, y - rise);
  flagPlaces.set(context, context.getTransform().transformPoint({ x, y: y - rise }));
}

/** Over the flag, if the frame just drawn has one. It comes last, so that it is never mirrored or covered. */
export function drawGhostName(
  context: CanvasRenderingContext2D,
  name: string,
  scale: number,
): void {
  const flag = flagPlaces.get(context);
  if (!flag) return;
  flagPlaces.delete(context);
  context.save();
  Object.assign(context, {
    font: 'bold 9px system-ui, sans-serif',
    textAlign: 'center',
    lineJoin: 'round',
    lineWidth: 2.5,
    strokeStyle: EDGE,
    fillStyle: PALE,
  });
  const half = Math.min(context.measureText(name).width, WIDEST_NAME) / 2 + 2;
  const x = clamp(flag.x / scale, half, context.canvas.width / scale - half);
  const y = Math.max(flag.y / scale - 7, 10);
  context.strokeText(name, x, y, WIDEST_NAME);
  context.fillText(name, x, y, WIDEST_NAME);
  context.restore();
}

/** The scene as the ghost has it, for the functions that place a hero. */
export function ghostScene<Shown extends Scene<unknown, unknown>>(scene: Shown): Shown | undefined {
  return scene.ghost && { ...scene, state: scene.ghost.state, previous: scene.ghost.previous };
}

/** The same, only while the ghost is in play. A run that cheers is still on the board before. */
export function ghostSceneInPlay<Shown extends Scene<{ phase: string }, unknown>>(
  scene: Shown,
): Shown | undefined {
  const isInPlay = scene.ghost?.state.phase === 'playing' && scene.state.phase !== 'cleared';
  return isInPlay ? ghostScene(scene) : undefined;
}
