/** Paints one tile of ground, pixel by pixel, from its place and its eight neighbours. */
import { clamp, lerp } from '../../../core/math.js';
import { light, mix, pack, shade, type Color } from '../../../graphics/color.js';
import { memo } from '../../../graphics/memo.js';
import { noise, smoothNoise } from '../../../graphics/noise.js';
import { fillStar } from '../../../graphics/particles.js';
import type { Skin } from '../../../graphics/skin.js';
import { drawSprite } from '../../../graphics/sprite.js';
import { layerAt } from '../sim/ground.js';
import { AIR, DIRT, isOre, STONE, TILES, WALL } from '../sim/tiles.js';
import { CRYSTAL, LAYERS, ROWS } from '../sim/tuning.js';
import { GOLD, spriteOf, WHITE } from './art/ink.js';
import { GLINT, oreSprite } from './art/ores.js';
import { CRYSTALS } from './art/props.js';
import { TILE } from './layout.js';
import { paletteOf, type Palette } from './palette.js';
import { stoneTexture, STRATA, VEIN, wallTexture } from './strata.js';

const PLATE = '#565c7c';
const DARKEST = -11;
/** Pixels over which one tile blends into the next. The more, the rounder the corners. */
const BLEND = 16;

/** A pixel for each tone from `DARKEST` up. */
const tonesOf = memo((_owner: Palette, rock: Color, vein: Color): number[] =>
  Array.from({ length: VEIN + 5 - DARKEST }, (_, index) => {
    const tone = index + DARKEST;
    if (tone === VEIN) return pack(mix(rock, vein, 0.55));
    if (tone > VEIN) return pack(mix(vein, '#ffe680', (tone - VEIN - 1) / 4));
    return pack(tone < 0 ? shade(rock, -tone * 0.088) : light(rock, tone * 0.05));
  }),
);

/** The raggedness of edges repeats after this many pixels, as working it out for each is slow. */
const WEAVE = 4 * TILE;
const weave = memo(() =>
  Float32Array.from(
    { length: WEAVE * WEAVE },
    (_, index) => (smoothNoise((index % WEAVE) / 4, Math.floor(index / WEAVE) / 4, 6) - 0.5) * 0.2,
  ),
);

/** For its dirt, and for its stone. */
function tonesOfLayer(colours: Palette, layer: number): number[][] {
  const { dirt, stone, vein = dirt } = colours.rocks[layer];
  return [tonesOf(colours, dirt, vein), tonesOf(colours, stone, vein)];
}

/** From 0 to 1: how much of the ground round a pixel of the middle tile is marked 1. */
function coverage(marks: readonly number[], x: number, y: number): number {
  const column = x < TILE / 2 ? 0 : 1;
  const row = y < TILE / 2 ? 0 : 1;
  const across = clamp(0.5 + (x + 0.5 - column * TILE) / BLEND, 0, 1);
  const down = clamp(0.5 + (y + 0.5 - row * TILE) / BLEND, 0, 1);
  const first = row * 3 + column;
  return lerp(
    lerp(marks[first], marks[first + 1], across),
    lerp(marks[first + 3], marks[first + 4], across),
    down,
  );
}

function paintRock(
  colours: Palette,
  column: number,
  row: number,
  around: readonly number[],
): ImageData {
  const image = new ImageData(TILE, TILE);
  const pixels = new Int32Array(image.data.buffer);
  // The sky counts as whatever lies under it, which keeps the ground level up to a hole's lip.
  const solids = around.map(
    (tile, index) => +((row || index > 2 ? tile : around[index + 3]) !== AIR),
  );
  const stones = around.map((tile) => +(tile === STONE));
  const tones: number[][][] = [];
  const [plate, grass] = [
    tonesOf(colours, PLATE, GOLD),
    tonesOf(colours, colours.grass, colours.grass),
  ];
  const swell = Array.from(
    { length: TILE },
    (_, x) => 26 * smoothNoise((column * TILE + x) / 40, 0, 7) - 13,
  );
  const rags = weave();
  const hasStone = stones.includes(1);
  const isBuried = !solids.includes(0);

  for (let pixel = 0; pixel < TILE * TILE; pixel++) {
    const x = pixel % TILE;
    const y = Math.floor(pixel / TILE);
    const worldX = column * TILE + x;
    const worldY = row * TILE + y;
    let palette = plate;
    let tone: number;
    if (around[4] === WALL) tone = wallTexture(worldX, worldY);
    else {
      const grain = noise(worldX, worldY);
      const ragged = rags[(worldY % WEAVE) * WEAVE + (worldX % WEAVE)];
      const depth = (worldY + swell[x]) / TILE + ragged + grain / 9;
      const layer = layerAt(depth);
      const { top } = LAYERS[layer];
      const solid = isBuried ? 1 : coverage(solids, x, y) + ragged;
      const stone = hasStone ? coverage(stones, x, y) + ragged : 0;
      const isStone = solid > 0.47 && stone > 0.56;
      const overhead = isBuried ? 1 : coverage(solids, x - 1, y - 3) + ragged;
      palette = (tones[layer] ??= tonesOfLayer(colours, layer))[+isStone];
      tone = (isStone ? stoneTexture : STRATA[layer].texture)(worldX, worldY);

      if (solid <= 0.47) {
        // The back wall, in the shadow of the roof.
        tone = (tone < VEIN ? tone * 0.4 : 0.5) - (solid > 0.4 ? 11 : overhead > 0.33 ? 9.6 : 8.4);
      } else if (worldY < 5 + 22 * ragged + 2 * noise(worldX, 0)) {
        palette = grass;
        tone = 4 - 1.5 * worldY;
      } else if (solid < 0.6) tone = overhead < solid ? 5 : -2;
      else if (stone > 0.49 && !isStone) tone = -5;
      else if (tone < VEIN) {
        if (isStone && stone < 0.72)
          tone += coverage(stones, x - 1, y - 2) + ragged < stone ? 3 : -2;
        tone += grain < 0.03 ? -1.2 : grain > 0.98 ? 1.6 : 0;
        tone += 0.5 - (2 * (depth - top)) / ((LAYERS[layer + 1]?.top ?? ROWS) - top);
      }
    }
    pixels[pixel] = palette[Math.max(Math.round(tone) - DARKEST, 0)];
  }
  return image;
}

/** Paints at `left` and `top`. `around` is the 3 x 3 tiles, row by row, with this one in the middle. */
export function paintTile(
  context: CanvasRenderingContext2D,
  skin: Skin,
  left: number,
  top: number,
  column: number,
  row: number,
  around: readonly number[],
): void {
  context.putImageData(paintRock(paletteOf(skin.colours), column, row, around), left, top);
  const tile = around[4];
  const layer = layerAt(row);
  const { props } = STRATA[layer];
  const luck = noise(column, row, 8);
  const [x, y] = [left + TILE / 2, top + TILE / 2];
  const nudge = 4 * noise(column, row, 9) - 2;

  if (isOre(tile)) {
    // A host's picture is finer than this layer, so `drawGlints` draws it.
    if (skin.pictures[TILES[tile].name]) return;
    drawSprite(context, oreSprite(tile), x + nudge, y);
    context.fillStyle = WHITE;
    fillStar(context, x + GLINT.x, y + GLINT.y, 1);
  } else if (tile === AIR && layer === CRYSTAL && around[7] !== AIR && luck < 0.6) {
    drawSprite(
      context,
      spriteOf(CRYSTALS, luck < 0.3 ? '#3f9fc4' : '#a05cc4'),
      x + 2 * nudge,
      y + 7,
    );
  } else if (tile === DIRT && props && row > 0 && luck < 0.2) {
    // Half sunk in the dirt, so that it is never taken for ore.
    context.globalAlpha = 0.6;
    const art = props.arts[Math.floor(luck * 5 * props.arts.length)];
    drawSprite(context, spriteOf(art, props.color), x + nudge, y + ((luck * 999) % 10) - 5);
    context.globalAlpha = 1;
  }
}
