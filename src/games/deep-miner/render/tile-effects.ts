/** What changes on the ground from frame to frame: glints, glows and the cracks of a cut. */
import { drawGlow } from '../../../graphics/glow.js';
import { createLayer } from '../../../graphics/layer.js';
import { memo } from '../../../graphics/memo.js';
import { noise } from '../../../graphics/noise.js';
import { fillStar } from '../../../graphics/particles.js';
import { wave } from '../../../graphics/animation.js';
import { cutout } from '../../../graphics/skin.js';
import { drawSprite, type Sprite } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/renderer.js';
import { layerAt, tileAt } from '../sim/ground.js';
import type { MinerState } from '../sim/state.js';
import { isOre, tileNamed, TILES, UNOBTANIUM } from '../sim/tiles.js';
import { CRYSTAL, TUNING } from '../sim/tuning.js';
import { fill, GLASS, INK, WHITE } from './art/colors.js';
import { GLINT, ORE_SIZE, oreColor } from './art/ores.js';
import { centreOf, eachTileInView, TILE, type Viewport } from './layout.js';

const GLOWING = [tileNamed('uranium'), UNOBTANIUM];
const CRACKS = 6;

export function drawGlints(
  context: CanvasRenderingContext2D,
  scene: Scene<MinerState>,
  sight: Viewport,
): void {
  const { state, time, reducedMotion } = scene;
  eachTileInView(sight, (column, row) => {
    const tile = tileAt(state.ground, column, row);
    if (!isOre(tile) && layerAt(row) !== CRYSTAL) return;
    const luck = noise(column, row, 10);
    if (!isOre(tile) && luck > 0.2) return;
    const { x, y } = centreOf({ x: column, y: row });
    const pulse = reducedMotion ? 0 : wave(time + luck * 50, 0.4);
    const reach = Math.round(Math.max(pulse - 0.8, 0) * 15);
    if (GLOWING.includes(tile)) drawGlow(context, oreColor(tile), x, y, 20, 0.3 + 0.1 * pulse);
    const own =
      isOre(tile) && cutout(scene, TILES[tile].name, ORE_SIZE, { lean: Math.sign(reach) });
    if (own) drawSprite(context, own, x, y);
    if (reach === 0) return;
    context.fillStyle = isOre(tile) ? WHITE : GLASS;
    if (isOre(tile)) fillStar(context, x + GLINT.x, y + GLINT.y, 1 + reach);
    else fillStar(context, x + Math.floor(luck * 90) - 9, y, reach);
  });
}

/** Cracks that have run `reach` pixels from the middle of a tile, in one of a few patterns. */
const cracks = memo((pattern: number, reach: number): Sprite => {
  const layer = createLayer(TILE, TILE);
  for (let crack = 0; crack < CRACKS; crack++) {
    let [x, y] = [TILE / 2, TILE / 2];
    for (let step = 0; step < reach; step++) {
      const heading = crack + 1.8 * noise(crack + CRACKS * pattern, step >> 1);
      x += Math.cos(heading);
      y += Math.sin(heading);
      fill(layer, '#fff3c466', Math.round(x), Math.round(y) + 1, 1, 1);
      fill(layer, INK, Math.round(x), Math.round(y), step < reach / 2 ? 2 : 1, 1);
    }
  }
  return layer.canvas;
});

export function drawCracks(context: CanvasRenderingContext2D, { state }: Scene<MinerState>): void {
  const { cut, rig, strikeTicks, upgrades, ground } = state;
  if (!cut) return;
  const coming = rig.drilling ? (upgrades.drill * strikeTicks) / TUNING.strikeTicks : 0;
  const share = (cut.damage + coming) / TILES[tileAt(ground, cut.column, cut.row)].hitPoints;
  if (!(share > 0)) return;
  const reach = Math.ceil((Math.min(share, 1) * TILE) / 2);
  context.drawImage(cracks((cut.column + cut.row) % 3, reach), cut.column * TILE, cut.row * TILE);
}
