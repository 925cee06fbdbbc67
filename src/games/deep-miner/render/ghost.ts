import { clamp } from '../../../core/math.js';
import { drawGhost, ghostFlag, ghostScene } from '../../../graphics/ghost.js';
import { cutout } from '../../../graphics/skin.js';
import { drawSprite } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/renderer.js';
import type { MinerState } from '../sim/state.js';
import { PAINT } from './art/colors.js';
import { rigSprite } from './art/rig.js';
import { TILE, type Viewport } from './layout.js';
import { faceWithRig, placeOfRig } from './rig.js';

const EDGE = 8;

/** The ghost's rig, or its flag at the picture's edge on the side where it is. */
export function drawGhostHero(
  context: CanvasRenderingContext2D,
  scene: Scene<MinerState>,
  sight: Viewport,
): void {
  const rival = ghostScene(scene);
  if (!rival || rival.state.deathCause) return;
  const { rig, upgrades } = rival.state;
  const at = placeOfRig(rival);
  const x = clamp(at.x, sight.x + EDGE, sight.x + sight.width - EDGE);
  const y = clamp(at.y, sight.y + EDGE, sight.y + sight.height - EDGE);
  if (Math.hypot(x - at.x, y - at.y) > 2 * EDGE) return drawSprite(context, ghostFlag(), x, y);
  context.save();
  faceWithRig(context, rig, at);
  const figure =
    cutout(scene, 'hero', TILE) ?? rigSprite(PAINT, upgrades.hull, upgrades.fuel, 'ahead', 0, 0, 0);
  drawGhost(context, figure, 0, 0, 16);
  context.restore();
}
