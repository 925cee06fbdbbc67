/** Monsters' last moments, which the state knows nothing of. */
import { RIGHT } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { Pool } from '../../../graphics/pool.js';
import { drawSprite } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/renderer.js';
import type { DiggerState, MonsterKind } from '../sim/state.js';
import { monsterFigure } from './characters.js';
import { isNear, placeOf } from './layout.js';

type DeathKind = 'shot' | 'crush' | 'eat';

interface Corpse extends Point {
  kind: MonsterKind;
  deathKind: DeathKind;
  life: number;
}

const MOST_CORPSES = 8;
const LIFE = 0.7;

export class Corpses {
  readonly #pool = new Pool<Corpse>(MOST_CORPSES);
  /** Where hobbins stood on the last frame, because a killed monster has left the state. */
  #hobbins: Point[] = [];

  add(at: Point, deathKind: DeathKind): void {
    const kind = this.#hobbins.some((hobbin) => isNear(hobbin, at)) ? 'hobbin' : 'nobbin';
    this.#pool.add({ ...at, kind, deathKind, life: LIFE });
  }

  draw(context: CanvasRenderingContext2D, scene: Scene<DiggerState>): void {
    const { state, elapsed } = scene;
    this.#hobbins = state.monsters
      .filter(({ kind }) => kind === 'hobbin')
      .map((monster) => placeOf(monster));
    this.#pool.play(elapsed, (corpse, age) => drawCorpse(context, scene, corpse, age));
  }
}

/** A crushed monster is left flat; any other is tossed into the air. */
function drawCorpse(
  context: CanvasRenderingContext2D,
  scene: Scene<DiggerState>,
  { x, y, kind, deathKind, life }: Corpse,
  age: number,
): void {
  const sprite = monsterFigure(
    scene,
    kind,
    deathKind === 'eat' ? 'frightened' : kind,
    'dead',
    RIGHT,
    0,
  );
  context.globalAlpha = Math.min(1, 3 * (1 - age / life));
  if (deathKind === 'crush') drawSprite(context, sprite, x, y, Math.min(0.7, 0.3 + 4 * age));
  else drawSprite(context, sprite, x, y - 90 * age + 190 * age * age);
  context.globalAlpha = 1;
}
