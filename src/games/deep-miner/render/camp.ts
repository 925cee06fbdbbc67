/** What stands on the surface: the pump with its coin, the workshop with its wrench, and grass. */
import { light, shade, type Color } from '../../../graphics/color.js';
import { drawGlow } from '../../../graphics/glow.js';
import { createLayer } from '../../../graphics/layer.js';
import { memo } from '../../../graphics/memo.js';
import { noise } from '../../../graphics/noise.js';
import { frameAt, wave } from '../../../graphics/animation.js';
import { drawSprite, type Sprite } from '../../../graphics/sprite.js';
import { tileAt } from '../sim/ground.js';
import type { Ground } from '../sim/state.js';
import { AIR, WALL } from '../sim/tiles.js';
import { COLUMNS, TUNING } from '../sim/tuning.js';
import { fill, GLASS, GOLD, INK, RED, spriteOf, STEEL } from './art/colors.js';
import { COIN, FLOWER, FUEL_CAN, WRENCH } from './art/props.js';
import { TILE } from './layout.js';
import type { Palette } from './palette.js';

const PAD = TUNING.pad[0] * TILE;
const STATION = TUNING.station[0] * TILE;
const WIDTH = 3 * TILE;
const HEIGHT = 72;
export const CHIMNEY = { x: STATION + 12, y: -66 };

const CREAM = '#f2e6cf';
const BLUE = '#3f6fb5';
const DARK = '#2a2545';
const WOOD = '#b5743f';

/** An outlined box, lit from the top left. It may repeat to the right, `times` in all. */
type Box = readonly [
  color: Color,
  x: number,
  y: number,
  width: number,
  height: number,
  times?: number,
];

// oxfmt-ignore
const BUILDINGS = {
  pump: [
    [STEEL, 4, 28, 3, 44], [STEEL, 65, 28, 3, 44], // posts
    [CREAM, 2, 24, 68, 6], [RED, 1, 19, 6, 8, 10], // awning
    [DARK, 15, 3, 42, 15], // sign
    [DARK, 31, 48, 3, 2], [DARK, 33, 49, 2, 16], [DARK, 34, 64, 5, 2], [GOLD, 38, 52, 3, 13], // hose
    [RED, 13, 39, 18, 31], [CREAM, 16, 42, 12, 8], [DARK, 18, 45, 2, 3, 3], [STEEL, 11, 69, 22, 3],
    [WOOD, 47, 60, 15, 12], [GOLD, 48, 56, 4, 3, 3], [GOLD, 51, 52, 4, 3], // takings
  ],
  workshop: [
    [STEEL, 9, 8, 6, 18], [DARK, 8, 6, 8, 2], // chimney
    [BLUE, 3, 29, 5, 43, 11], // planks
    [WOOD, 6, 19, 60, 4], [WOOD, 1, 24, 6, 5, 10], // roof
    [GOLD, 8, 41, 36, 31], [DARK, 11, 44, 30, 28], [STEEL, 11, 44, 30, 2], [STEEL, 11, 47, 30, 2], // door
    [WOOD, 14, 64, 14, 2], [RED, 16, 59, 8, 4], [STEEL, 33, 51, 1, 8], // bench
    [GOLD, 49, 42, 6, 6, 2], [GOLD, 49, 49, 6, 6, 2], [RED, 56, 62, 9, 10], // window, barrel
    [DARK, 19, 12, 36, 15], // sign
  ],
} satisfies Record<string, Box[]>;

const building = memo((name: keyof typeof BUILDINGS): Sprite => {
  const layer = createLayer(WIDTH, HEIGHT);
  for (const [color, first, y, width, height, times = 1] of BUILDINGS[name] as Box[]) {
    for (let copy = 0; copy < times; copy++) {
      const x = first + copy * (width + 1);
      const paint = color === RED && copy % 2 ? CREAM : color;
      fill(layer, copy ? shade(paint, 0.5) : INK, x - 1, y, 1, height);
      fill(layer, INK, x, y - 1, width + 1, height + 2);
      fill(layer, shade(paint, 0.3), x, y, width, height);
      fill(layer, light(paint, 0.35), x, y, width - 1, height - 1);
      fill(layer, paint, x + 1, y + 1, Math.max(width - 2, 0), height - 2);
    }
  }
  return layer.canvas;
});

/** Tufts and a flower, for one tile. */
const meadow = memo(({ grass }: Palette, kind: number): Sprite => {
  const layer = createLayer(TILE, 8);
  for (let x = 2; x < TILE - 2; x++) {
    const height = Math.floor(noise(x, kind) ** 3 * 5);
    fill(layer, light(grass, 0.2), x, 8 - height, 1, height);
  }
  if (kind < 2) drawSprite(layer, spriteOf(FLOWER, grass), 6 + 11 * kind, 5);
  return layer.canvas;
});

export function drawCamp(
  context: CanvasRenderingContext2D,
  palette: Palette,
  ground: Ground,
  time: number,
): void {
  for (let column = 0; column < COLUMNS; column++) {
    const tile = tileAt(ground, column, 0);
    if (tile !== AIR && tile !== WALL)
      context.drawImage(meadow(palette, Math.floor(noise(column, 1) * 7)), column * TILE, -8);
  }
  context.drawImage(building('pump'), PAD, -HEIGHT);
  context.drawImage(building('workshop'), STATION, -HEIGHT);
  drawSprite(context, spriteOf(FUEL_CAN, RED), PAD + 27, -62);
  drawSprite(context, spriteOf(FUEL_CAN, GOLD), PAD + 22, -13);
  drawSprite(context, spriteOf(COIN, GOLD), PAD + 44, -62 + wave(time, 0.7));
  drawSprite(context, spriteOf(WRENCH, '#d5dcee'), STATION + 37, -53);
  drawGlow(context, GOLD, STATION + 56, -24, 14, 0.2 + 0.05 * wave(time, 0.5));
  for (let lamp = 0; lamp < 9; lamp++) {
    const isLit = lamp % 3 === frameAt(time, 3, 3);
    fill(context, isLit ? GLASS : BLUE, PAD + 1 + lamp * 8, 0, 6, 2);
  }
}
