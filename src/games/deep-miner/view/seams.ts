/** What changes on the ground from frame to frame: glints, glows and the cracks of a cut. */
import type { Point } from '../../../core/game.js';
import { drawGlow } from '../../../graphics/glow.js';
import { noise } from '../../../graphics/noise.js';
import { fillStar } from '../../../graphics/particles.js';
import { wave } from '../../../graphics/rhythm.js';
import type { Scene } from '../../../graphics/view.js';
import { layerAt, tileAt } from '../sim/ground.js';
import type { MinerState } from '../sim/state.js';
import { isOre, tileNamed, TILES, UNOBTANIUM } from '../sim/tiles.js';
import { CRYSTAL, TUNING } from '../sim/tuning.js';
import { fill, GLASS, INK, WHITE } from './art/ink.js';
import { oreColor } from './art/ores.js';
import { centreOf, eachTileInView } from './layout.js';

const GLOWING = [tileNamed('uranium'), UNOBTANIUM];
const CRACKS = 6;

export function drawGlints(
  context: CanvasRenderingContext2D,
  { state, time, calm }: Scene<MinerState>,
  corner: Point,
): void {
  eachTileInView(corner, (column, row) => {
    const tile = tileAt(state.ground, column, row);
    const luck = noise(column, row, 10);
    if (!isOre(tile) && (luck > 0.2 || layerAt(row) !== CRYSTAL)) return;
    const { x, y } = centreOf({ x: column, y: row });
    const pulse = calm ? 0 : wave(time + luck * 50, 0.4);
    const reach = Math.round(Math.max(pulse - 0.8, 0) * 15);
    if (GLOWING.includes(tile)) drawGlow(context, oreColor(tile), x, y, 20, 0.3 + 0.1 * pulse);
    context.fillStyle = isOre(tile) ? WHITE : GLASS;
    if (isOre(tile)) fillStar(context, x - 3, y - 4, 1 + reach);
    else fillStar(context, x + Math.floor(luck * 90) - 9, y, reach);
  });
}

export function drawCracks(context: CanvasRenderingContext2D, { state }: Scene<MinerState>): void {
  const { cut, rig, strikeTicks, upgrades, ground } = state;
  if (!cut) return;
  const coming = rig.drilling ? (upgrades.drill * strikeTicks) / TUNING.strikeTicks : 0;
  const share = (cut.damage + coming) / TILES[tileAt(ground, cut.column, cut.row)].hitPoints;
  const centre = centreOf({ x: cut.column, y: cut.row });
  for (let crack = 0; crack < CRACKS; crack++) {
    let { x, y } = centre;
    for (let step = 0; step < 12 * Math.min(share, 1); step++) {
      const heading = crack + 1.8 * noise(crack + cut.column, cut.row + (step >> 1));
      x += Math.cos(heading);
      y += Math.sin(heading);
      fill(context, '#fff3c466', Math.round(x), Math.round(y) + 1, 1, 1);
      fill(context, INK, Math.round(x), Math.round(y), step < 6 * share ? 2 : 1, 1);
    }
  }
}
