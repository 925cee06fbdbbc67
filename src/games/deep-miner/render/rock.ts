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
import { GOLD, spriteOf, WHITE } from './art/colors.js';
import { GLINT, oreSprite } from './art/ores.js';
import { CRYSTALS } from './art/props.js';
import { TILE } from './layout.js';
import { paletteOf, type Palette } from './palette.js';
import { stoneTexture, STRATA, VEIN, wallTexture } from './strata.js';

const PLATE = '#565c7c';
const DARKEST = -11;
const TONES = VEIN + 5 - DARKEST;
/** Pixels over which one tile blends into the next. The more, the rounder the corners. */
const BLEND = 16;

// The loop over pixels reads only plain lists, by layer: on objects of several shapes the browser
// would compile it afresh at each new layer, in the middle of a seek.
const TOPS = [...LAYERS.map(({ top }) => top), ROWS];
const TEXTURES = STRATA.map(({ texture }) => texture);
/** Each layer has two materials, its dirt and then its stone. These two follow them. */
const GRASS = 2 * LAYERS.length;
const METAL = GRASS + 1;

/** Gives the pixel for a material in a tone. Each is mixed at its first use. */
const inkOf = memo(({ rocks, grass }: Palette) => {
  const materials = [
    ...rocks.flatMap(({ dirt, stone, vein = dirt }) => [
      [dirt, vein],
      [stone, vein],
    ]),
    [grass, grass],
    [PLATE, GOLD],
  ];
  const pixels = new Int32Array(materials.length * TONES);
  return (material: number, tone: number): number => {
    const step = Math.max(Math.round(tone - DARKEST), 0);
    return (pixels[material * TONES + step] ||= pack(toneOf(materials[material], step + DARKEST)));
  };
});

function toneOf([rock, vein]: Color[], tone: number): Color {
  if (tone === VEIN) return mix(rock, vein, 0.55);
  if (tone > VEIN) return mix(vein, '#ffe680', (tone - VEIN - 1) / 4);
  return tone < 0 ? shade(rock, -tone * 0.088) : light(rock, tone * 0.05);
}

/** The raggedness of edges repeats after this many pixels, as working it out for each is slow. */
const WEAVE = 4 * TILE;
/** A field is a tile with a rim above and to its left, from where the light comes. */
const RIM = 3;
const SPAN = TILE + RIM;

/** Shared by all tiles, as a seek paints a whole picture of them at once. */
const tools = memo(() => ({
  image: new ImageData(TILE, TILE),
  solids: new Float64Array(SPAN * SPAN),
  stones: new Float64Array(SPAN * SPAN),
  rags: new Float32Array(WEAVE * WEAVE).map(
    (_, index) => (smoothNoise((index % WEAVE) / 4, Math.floor(index / WEAVE) / 4, 6) - 0.5) * 0.2,
  ),
}));

/** How far the middle tile has taken over from the one before it, at each pixel of a field. */
const SHARES = new Float64Array(SPAN + TILE).map((_, at) =>
  clamp(0.5 + (at - TILE - RIM + 0.5) / BLEND, 0, 1),
);

function blend(before: number, middle: number, after: number, at: number): number {
  return lerp(lerp(before, middle, SHARES[at + TILE]), after, SHARES[at]);
}

/** Fills a field with how much of the ground round each pixel is marked, from 0 to 1. */
function cover(field: Float64Array, marks: Uint8Array): void {
  for (let y = 0; y < SPAN; y++) {
    const left = blend(marks[0], marks[3], marks[6], y);
    const middle = blend(marks[1], marks[4], marks[7], y);
    const right = blend(marks[2], marks[5], marks[8], y);
    for (let x = 0; x < SPAN; x++) field[y * SPAN + x] = blend(left, middle, right, x);
  }
}

function paintRock(colours: Palette, column: number, row: number, around: Uint8Array): ImageData {
  const { image, solids, stones, rags } = tools();
  const pixels = new Int32Array(image.data.buffer);
  const ink = inkOf(colours);
  // The sky counts as whatever lies under it, which keeps the ground level up to a hole's lip.
  cover(
    solids,
    around.map((tile, index) => +((row || index > 2 ? tile : around[index + 3]) !== AIR)),
  );
  cover(
    stones,
    around.map((tile) => +(tile === STONE)),
  );
  // The edge between two layers wanders by less than two rows.
  const lowest = layerAt(row + 2);

  for (let x = 0; x < TILE; x++) {
    const worldX = column * TILE + x;
    const swell = 26 * smoothNoise(worldX / 40, 0, 7) - 13;
    const turf = 5 + 2 * noise(worldX, 0);
    for (let y = 0; y < TILE; y++) {
      const worldY = row * TILE + y;
      if (around[4] === WALL) {
        pixels[y * TILE + x] = ink(METAL, wallTexture(worldX, worldY));
        continue;
      }
      const at = (y + RIM) * SPAN + x + RIM;
      const grain = noise(worldX, worldY);
      const ragged = rags[(worldY % WEAVE) * WEAVE + (worldX % WEAVE)];
      const depth = (worldY + swell) / TILE + ragged + grain / 9;
      const layer = Math.max(lowest - +(depth < TOPS[lowest]), 0);
      const solid = solids[at] + ragged;
      const stone = stones[at] + ragged;
      const isStone = solid > 0.47 && stone > 0.56;
      const overhead = solids[at - 3 * SPAN - 1] + ragged;
      let material = 2 * layer + +isStone;
      let tone = (isStone ? stoneTexture : TEXTURES[layer])(worldX, worldY);
      const isVein = tone >= VEIN;

      if (solid <= 0.47) {
        // The back wall, in the shadow of the roof.
        tone = (isVein ? 0.5 : tone * 0.4) - (solid > 0.4 ? 11 : overhead > 0.33 ? 9.6 : 8.4);
      } else if (worldY < turf + 22 * ragged) {
        material = GRASS;
        tone = 4 - 1.5 * worldY;
      } else if (solid < 0.6) tone = overhead < solid ? 5 : -2;
      else if (stone > 0.49 && !isStone) tone = -5;
      else if (!isVein) {
        if (isStone && stone < 0.72) tone += stones[at - 2 * SPAN - 1] < stones[at] ? 3 : -2;
        tone += grain < 0.03 ? -1.2 : grain > 0.98 ? 1.6 : 0;
        tone += 0.5 - (2 * (depth - TOPS[layer])) / (TOPS[layer + 1] - TOPS[layer]);
      }
      pixels[y * TILE + x] = ink(material, tone);
    }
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
  around: Uint8Array,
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
