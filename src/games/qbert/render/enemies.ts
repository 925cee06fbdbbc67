import { lerp } from '../../../core/math.js';
import { seconds } from '../../../core/time.js';
import { drawGlow } from '../../../graphics/glow.js';
import { findPrevious, flash, frameAt, wave } from '../../../graphics/animation.js';
import { drawSprite } from '../../../graphics/sprite.js';
import { isCrawler, isHatching } from '../sim/enemy.js';
import type { Enemy, EnemyKind } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';
import { AIRBORNE, GOLD, INK, WHITE } from './art/colors.js';
import { diamondSprite, signSprite } from './art/props.js';
import { creatureFigure } from './characters.js';
import { PLACES, ROCK, SIZE, type QbertScene } from './layout.js';
import {
  between,
  drawShadow,
  drawStanding,
  enemyStance,
  heroStance,
  type Stance,
} from './motion.js';

const THAW_WARNING = seconds(1.2);
const RECOIL = { pixels: 30, ticks: seconds(0.2) };
const GLOWS: Partial<Record<EnemyKind, string>> = { 'dark-ball': '#ff4a28', 'light-ball': GOLD };

export function stanceOfEnemy(enemy: Enemy, { state, previous, blend }: QbertScene): Stance {
  const before = findPrevious(previous.enemies, enemy) ?? enemy;
  const stance = between(enemyStance(before), enemyStance(enemy), blend);
  if (enemy.kind !== state.deathCause) return stance;
  // A killer rebounds to the hero's side, where neither the hero nor the curse can hide it.
  const hero = heroStance(state.hero);
  if (Math.hypot(stance.x - hero.x, stance.y - hero.y) > ROCK.width) return stance;
  const share = Math.min(1, (TUNING.pause.dying - state.phaseTicks) / RECOIL.ticks);
  const x = hero.x + (hero.x < SIZE.width / 2 ? RECOIL.pixels : -RECOIL.pixels);
  return {
    ...stance,
    x: lerp(stance.x, x, share),
    y: lerp(stance.y, hero.y, share),
    lift: lerp(stance.lift, hero.lift, share),
  };
}

/** A growing shadow in a shrinking frame marks each cube that something is about to land on. */
export function drawArrivals(context: CanvasRenderingContext2D, { state }: QbertScene): void {
  for (const { arrival, cube } of state.enemies) {
    if (!arrival) continue;
    const { x, y } = PLACES[cube];
    const left = arrival / TUNING.arrival;
    drawShadow(context, PLACES[cube], 1.2 - left);
    const frame = 28 + 4 * Math.round(3 * left);
    drawSprite(context, diamondSprite(INK, frame, 2), x, y + 1);
    drawSprite(context, diamondSprite(WHITE, frame, 2), x, y);
  }
}

export function drawEnemy(
  context: CanvasRenderingContext2D,
  scene: QbertScene,
  enemy: Enemy,
  rebound: number,
): void {
  const { state, time, reducedMotion } = scene;
  const { kind, hop, arrival, rest } = enemy;
  const stance = stanceOfEnemy(enemy, scene);
  const isFrozen = state.frozenTicks > 0;
  const isThawing = isFrozen && state.frozenTicks < THAW_WARNING;
  const isCracking = isHatching(enemy) && !isFrozen;
  if (rebound > Math.abs(stance.squash)) stance.squash = rebound;
  if ((isThawing || isCracking) && !reducedMotion) stance.x += wave(time, 7) * 1.4;
  if (isCracking) stance.squash -= 0.25 * (1 - rest / TUNING.hatching);

  let frame = isFrozen ? 0 : frameAt(time + enemy.id / 3, isCrawler(kind) ? 7 : 2.5, 2);
  if (hop && !isCrawler(kind)) frame = AIRBORNE;
  let facesRight = arrival ? stance.x < SIZE.width / 2 : enemy.heading % 2 === 1;
  if (kind === state.deathCause) facesRight = stance.x < heroStance(state.hero).x;
  // While it thaws, its own colours show through.
  const isIcy = isFrozen && !(isThawing && flash(scene));
  const glow = GLOWS[kind];
  const feet = stance.y - stance.lift;
  if (glow && !isFrozen) drawGlow(context, glow, stance.x, feet - 6, 18, 0.35);
  drawStanding(context, creatureFigure(scene, kind, frame, facesRight, isIcy), stance);
  if (isFrozen) drawSprite(context, signSprite('frost'), stance.x, feet + 2, isThawing ? 0.4 : 0);
}
