/** Between rounds the picture closes on the hero, and opens on the new summit. */
import { seconds } from '../../../core/time.js';
import { fillRing } from '../../../graphics/glow.js';
import { TUNING } from '../sim/tuning.js';
import { INK } from './art/colors.js';
import { PLACES, SIZE, type QbertScene } from './layout.js';

const TICKS = seconds(0.35);
/** It never shuts out the hero, whose middle is `ABOVE_FEET`. */
const LEAST_RADIUS = 26;
const ABOVE_FEET = 12;

/** From 0, when it is narrowest, to 1 and more when it is out of sight. */
function opennessOf({ state, blend }: QbertScene): number {
  const { phase, phaseTicks, course, startStage, paidMiddle, paidGoal } = state;
  if (phase === 'cleared') return (phaseTicks - blend) / TICKS;
  const isNewRound = phase === 'ready' && course.stage > startStage && !paidMiddle && !paidGoal;
  return isNewRound ? (TUNING.pause.ready - phaseTicks + blend) / TICKS : 1;
}

export function drawIris(context: CanvasRenderingContext2D, scene: QbertScene): void {
  const openness = opennessOf(scene);
  if (openness >= 1 || scene.reducedMotion) return;
  const { x, y } = PLACES[scene.state.hero.cube];
  const radius = LEAST_RADIUS + SIZE.width * openness ** 2;
  context.fillStyle = INK;
  fillRing(context, SIZE, { x, y: y - ABOVE_FEET }, radius, Infinity);
}
