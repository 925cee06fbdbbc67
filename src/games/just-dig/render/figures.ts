/** Which clip each character shows, and the hose between them. */
import { dx, dy } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { lerp } from '../../../core/math.js';
import { drawGhost, ghostSceneInPlay } from '../../../graphics/ghost.js';
import { drawGlow, fillDisc } from '../../../graphics/glow.js';
import { findPrevious, interpolate, wave } from '../../../graphics/animation.js';
import type { Scene } from '../../../graphics/renderer.js';
import { diggerCell, diggerPosition, isBurrowing, positionOf } from '../sim/board.js';
import { laneFrom } from '../sim/paths.js';
import type { Critter, DigState } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';
import { frameOf, poseAlong } from './art/clips.js';
import { cutoutOf, drawFigure } from './characters.js';
import { drawDial } from './dangers.js';
import { TILE, centreOf, toPixels } from './layout.js';
import { SAFE } from './props/signs.js';
import { INK, WHITE } from './art/stamps.js';

/** A clip, and how far along it is. */
type Animation = [action: string, progress: number];

const RESPAWN_TICKS = 30;
/** Pixels that the digger edges forward during a tap. */
const LEAN = 3;
/** Pixels that a Mottle tosses the digger up, which uncovers the Mottle. */
const TOSS = 24;
const HOSE = [
  [INK, 3],
  ['#ffd23d', 2],
  [WHITE, 0.6],
] as const;

export function placeOfDigger({ state, previous, blend }: Scene<DigState>): Point {
  return toPixels(
    interpolate(diggerPosition(previous.digger), diggerPosition(state.digger), blend, 0.5),
  );
}

function critterAnimation(critter: Critter, { state, time }: Scene<DigState>): Animation {
  const { id, action, ticks, length, puffs, puffTicks, stride, strideLength } = critter;
  const done = 1 - ticks / length;
  // The culprit is frozen at its most telling: a Nib before its mouth has shut.
  if (state.hit?.by === id) return ['attack', critter.kind === 'nib' ? 0 : 0.5];
  if (action === 'inflated') {
    return state.digger.hooked === id
      ? ['inflate', (puffs + puffTicks / TUNING.puff) / TUNING.puffsToPop]
      : ['deflate', Math.max(0, puffs - done / 2) / TUNING.puffsToPop];
  }
  if (action === 'telegraph') return ['windup', done];
  if (isBurrowing(critter))
    return ticks > TUNING.surfacing
      ? ['burrow', (3 * time) % 1]
      : ['attack', 1 - ticks / TUNING.surfacing];
  if (action === 'attack' || action === 'recover') return [action, done];
  return stride > 0 && state.phase === 'playing'
    ? ['walk', stride / strideLength]
    : ['idle', (0.8 * time + 0.37 * id) % 1];
}

export function drawCritters(context: CanvasRenderingContext2D, scene: Scene<DigState>): void {
  const { state, previous, blend } = scene;
  for (const critter of state.critters) {
    const before = findPrevious(previous.critters, critter);
    // A hit sends a Mottle back to where it began, but it must be seen where it struck.
    const { x, y } =
      state.hit?.by === critter.id && critter.kind === 'mottle'
        ? centreOf(state.hit.cells[0])
        : toPixels(interpolate(before && positionOf(before), positionOf(critter), blend, 0.5));
    const [action, progress] = critterAnimation(critter, scene);
    if (critter.action === 'arriving') {
      drawGlow(context, SAFE, x, y, 22, 0.25);
      context.globalAlpha = 0.7 - (0.5 * critter.ticks) / critter.length;
    }
    drawFigure(context, scene, critter.kind, action, critter.facing, progress, x, y);
    context.globalAlpha = 1;
  }
}

function diggerAnimation({ state, time }: Scene<DigState>): Animation {
  const { digger, phase, phaseTicks, critters } = state;
  const sinceRespawn = TUNING.protection - digger.protection;
  const hooked = critters.find(({ id }) => id === digger.hooked);
  if (phase === 'hurt') return ['hurt', 1 - phaseTicks / TUNING.pause.hurt];
  if (phase === 'cleared') return ['cheer', (2 * time) % 1];
  if (hooked) return ['pump', hooked.puffTicks / TUNING.puff];
  if (digger.hoseAge < TUNING.hoseOut) return ['pump', 0];
  // Its feet answer a press at once, while the rules wait to see whether that is only a tap.
  if (digger.moving || digger.tapTicks > 0)
    return [digger.digging ? 'dig' : 'walk', (3 * time) % 1];
  return sinceRespawn < RESPAWN_TICKS
    ? ['respawn', sinceRespawn / RESPAWN_TICKS]
    : ['idle', (0.7 * time) % 1];
}

export function drawDigger(context: CanvasRenderingContext2D, scene: Scene<DigState>): void {
  const { facing, protection, tapTicks } = scene.state.digger;
  const { x, y } = placeOfDigger(scene);
  const [action, progress] = diggerAnimation(scene);
  drawGlow(context, protection ? SAFE : '#ffc060', x, y, 28, protection ? 0.4 : 0.14);
  const toss = scene.state.hit?.cause === 'mottle' ? TOSS : 0;
  const lean = tapTicks > 0 && action === 'walk' ? LEAN * (1 - tapTicks / TUNING.tap) : 0;
  drawFigure(
    context,
    scene,
    'digger',
    action,
    facing,
    progress,
    x + lean * dx(facing),
    y + lean * dy(facing) - toss,
    scene.look,
  );
  if (protection) drawDial(context, { x, y }, SAFE, protection / TUNING.protection);
}

export function drawGhostHero(context: CanvasRenderingContext2D, scene: Scene<DigState>): void {
  const rival = ghostSceneInPlay(scene);
  if (!rival) return;
  const { x, y } = placeOfDigger(rival);
  const [action, progress] = diggerAnimation(rival);
  const { facing } = rival.state.digger;
  const { pose, frame } = poseAlong('digger', action, progress);
  const figure =
    cutoutOf(scene, 'digger', facing, pose) ?? frameOf('digger', action, facing, frame, 0);
  drawGhost(context, figure, x, y, 21);
}

/** Taut with a bulge of air when attached; slack, out and back, when it finds nothing. */
export function drawHose(context: CanvasRenderingContext2D, scene: Scene<DigState>): void {
  const { state } = scene;
  const { hooked, hoseAge, facing } = state.digger;
  const critter = state.critters.find(({ id }) => id === hooked);
  if (!critter && hoseAge >= TUNING.hoseOut) return;
  const from = placeOfDigger(scene);
  const room = laneFrom(state, diggerCell(state.digger), facing, TUNING.hoseRange).length;
  const thrown = (room + 0.45) * TILE * Math.sin((Math.PI * (hoseAge + 1)) / (TUNING.hoseOut + 1));
  const to = critter
    ? toPixels(positionOf(critter))
    : { x: from.x + dx(facing) * thrown, y: from.y + dy(facing) * thrown };
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const bulge = critter ? lerp(10, length - 10, critter.puffTicks / TUNING.puff) : length;
  for (const [color, girth] of HOSE) {
    context.fillStyle = color;
    for (let along = 6; along < length; along += 2) {
      const share = along / length;
      const slack = critter ? 2 * wave(share, 0.5) : 3 * wave(share, 1.5);
      const swell = girth > 1 ? Math.max(0, 3 - (along - bulge) ** 2 / 8) : 0;
      if (girth < 1 && along % 6) continue;
      const [x, y] = [lerp(from.x, to.x, share), lerp(from.y, to.y, share)];
      fillDisc(
        context,
        x + slack * dy(facing),
        y + 2 + slack * Math.abs(dx(facing)),
        girth + swell,
      );
    }
  }
}
