/** The overlay's marks. Each is baked whole, since a slow phone pays by the draw. */
import type { Point } from '../../../../core/game.js';
import { lerp } from '../../../../core/math.js';
import { shade, type Color } from '../../../../graphics/color.js';
import { digitsWidth, drawDigits } from '../../../../graphics/digits.js';
import { CLEAR, grid, outline, plot } from '../../../../graphics/grid.js';
import { createLayer } from '../../../../graphics/layer.js';
import { memo } from '../../../../graphics/memo.js';
import { bake, drawSprite, type Sprite } from '../../../../graphics/sprite.js';
import { ROCK } from '../layout.js';
import { INK, WHITE } from './colors.js';
import { diamondSprite } from './props.js';

/** The dashes in a hop, and the steps in which each creeps to where the next one was. */
const DASHES = { count: 4, steps: 8 };
/** A hop's picture, with room for a dash at each end. */
const HOP = { width: ROCK.width / 2 + 8, height: ROCK.drop + 8 };

const TOUR_MARKS = {
  stomp: grid('.####. ###### ###### ###### ###### .####.'),
  pass: grid(
    '...####... .########. .##....##. ##......## ##......## ##......## ##......## .##....##. .########. ...####...',
  ),
  falling: grid('##.. ###. .##. .### ..##'),
  rising: grid('..## .### .##. ###. ##..'),
};

export const tourSprite = memo((mark: keyof typeof TOUR_MARKS, color: Color): Sprite =>
  bake(outline(TOUR_MARKS[mark]), { '#': color, o: INK }),
);

function stampDashes(
  context: CanvasRenderingContext2D,
  from: Point,
  to: Point,
  color: Color,
  step: number,
): void {
  const dash = tourSprite((to.x - from.x) * (to.y - from.y) > 0 ? 'falling' : 'rising', color);
  for (let count = 0; count < DASHES.count; count++) {
    const share = (count + step / DASHES.steps) / DASHES.count;
    drawSprite(context, dash, lerp(from.x, to.x, share), lerp(from.y, to.y, share));
  }
}

const hopSprite = memo((right: number, down: number, color: Color, step: number): Sprite => {
  const layer = createLayer(HOP.width, HOP.height);
  const from = { x: (HOP.width - right) / 2, y: (HOP.height - down) / 2 };
  stampDashes(layer, from, { x: from.x + right, y: from.y + down }, color, step);
  return layer.canvas;
});

/** Dashes that creep from one point to another as `time` passes. */
export function drawDashes(
  context: CanvasRenderingContext2D,
  from: Point,
  to: Point,
  color: Color,
  time: number,
): void {
  const [right, down] = [to.x - from.x, to.y - from.y];
  const step = Math.floor((time % 1) * DASHES.steps);
  if (Math.abs(right) === ROCK.width / 2 && Math.abs(down) === ROCK.drop)
    drawSprite(context, hopSprite(right, down, color, step), from.x + right / 2, from.y + down / 2);
  else stampDashes(context, from, to, color, step);
}

/** A striped top face, which cannot be taken for a cube's own colour. */
export const stripesSprite = memo((color: Color): Sprite => {
  const art = plot(40, 22, (x, y) => {
    const reach = Math.abs(x - 19.5) / 20 + Math.abs(y - 10.5) / 11;
    if (reach > 1) return CLEAR;
    return reach > 0.82 || (x + 2 * y) % 10 < 6 ? '#' : 'o';
  });
  return bake(art, { '#': color, o: INK });
});

/** A dark top face with a bright rim, and a white one round that if the hop is the chosen one. */
export const verdictSprite = memo((color: Color, width: number, isChosen: boolean): Sprite => {
  const faces = [diamondSprite(shade(color, 0.78), width, width), diamondSprite(color, width, 2)];
  if (isChosen) faces.unshift(diamondSprite(WHITE, width + 8, 3));
  const [{ width: across, height }] = faces;
  const layer = createLayer(across, height);
  for (const face of faces) drawSprite(layer, face, across / 2, height / 2);
  return layer.canvas;
});

/** A plate keeps the rock's cracks out of the figures. Each text is kept, so there must be few. */
export const figuresSprite = memo((text: string, color: Color, hasPlate: boolean): Sprite => {
  const [width, height] = [digitsWidth(text) + 2, 11];
  const layer = createLayer(width, height);
  layer.fillStyle = INK;
  if (hasPlate) layer.fillRect(0, 0, width, height);
  drawDigits(layer, text, width / 2, height / 2 - 0.5, color);
  return layer.canvas;
});
