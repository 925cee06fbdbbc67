/** Each of two diggers is drawn as if it played alone, and then numbered. */
import { times } from '../../../core/math.js';
import { wave } from '../../../graphics/animation.js';
import { fillRing } from '../../../graphics/glow.js';
import type { Scene } from '../../../graphics/renderer.js';
import { viewFrom } from '../sim/seats.js';
import type { DiggerState } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';
import { INK } from './art/colors.js';
import { PARTNER_LOOK } from './art/looks.js';
import { placeOfDigger } from './digger.js';
import { FIELD, SIZE } from './layout.js';

/** The boxes that make up a 1 and a 2: left, top, width and height. */
const DIGITS = [
  [
    [0, 2, 2, 7],
    [-1, 3, 1, 2],
  ],
  [
    [-2, 2, 5, 1],
    [1, 2, 2, 4],
    [-2, 5, 5, 1],
    [-2, 5, 2, 4],
    [-2, 8, 5, 1],
  ],
];

function aloneIn(state: DiggerState, seat: number): DiggerState {
  const view = viewFrom(state, seat);
  const { downTicks = 0, deathCause = null } = view.team?.own ?? {};
  if (downTicks === 0) return view;
  const phaseTicks = TUNING.pause.dying - TUNING.team.down + downTicks;
  return { ...view, phase: 'dying', phaseTicks, deathCause };
}

/** One for each digger that is on the board. */
export function scenesOfSeats(scene: Scene<DiggerState>): Scene<DiggerState>[] {
  if (!scene.state.team) return [scene];
  return times(2, (seat) => ({
    ...scene,
    state: aloneIn(scene.state, seat),
    previous: viewFrom(scene.previous, seat),
    look: seat === 0 ? scene.look : PARTNER_LOOK,
  })).filter(({ state: { team } }) => team!.own.lives + team!.own.downTicks > 0);
}

/** A light tag for the first and a dark one for the second, which also tell a host's two pictures apart. */
export function drawSeatMarks(context: CanvasRenderingContext2D, scene: Scene<DiggerState>): void {
  const member = scene.state.team?.own;
  if (!member || member.downTicks > 0) return;
  const { x, y } = placeOfDigger(scene);
  if (member.shieldTicks > 0) {
    const isEnding = member.shieldTicks < TUNING.team.shield / 3 && !scene.reducedMotion;
    context.globalAlpha = isEnding ? 0.5 + 0.4 * wave(scene.time, 2.5) : 0.9;
    context.fillStyle = '#9ff3ff';
    fillRing(context, SIZE, { x, y }, 16, 18);
    context.globalAlpha = 1;
  }
  const [face, ink] = member.seat === 0 ? [INK.w, INK.o] : [INK.o, INK.w];
  const top = Math.max(y - 25, FIELD.top - 14);
  context.fillStyle = ink;
  context.fillRect(x - 5, top, 11, 11);
  context.fillStyle = face;
  context.fillRect(x - 4, top + 1, 9, 9);
  context.fillStyle = ink;
  for (const [left, down, width, height] of DIGITS[member.seat])
    context.fillRect(x + left, top + down, width, height);
}
