/** What each enemy may do during one of the hero's moves, found by trying both sides of every coin. */
import { contactOf } from '../sim/contact.js';
import { copyOf, isCoilyOrEgg, isDeadly, moveEnemy, needsCoin } from '../sim/enemy.js';
import { destinationOf, type Enemy, type QbertState } from '../sim/state.js';
import { NO_CUBE, TOP } from '../sim/pyramid.js';
import { arrivingEnemy } from '../sim/spawns.js';
import { TUNING, type Course } from '../sim/tuning.js';
import { enemyKey } from './enemy-key.js';
import type { Move } from './moves.js';

/** An enemy at the start of a move. Equal ones are the same object, so they share their futures. */
export interface EnemyNode {
  readonly enemy: Enemy;
  readonly frozenTicks: number;
  outcomes?: Map<Move, Outcome[]>;
  /** Its outcomes over one hop that does not come near it, and the cubes that it may touch then. */
  distant?: { outcomes: Outcome[]; cubes: number };
  /** The outcomes of any node that is sure to become this one. */
  certain?: Outcome[];
}

export interface Outcome {
  chance: number;
  /** What is left of it afterwards. */
  readonly node: EnemyNode | null;
  /** The tick on which it kills the hero, or saves it by a freeze or a lure; else `NEVER`. */
  readonly kills: number;
  readonly saves: number;
}

export const NEVER = 999;

/** Stands for the next enemy to come, of a kind not yet drawn. It is frozen until it is due. */
const NEXT_SPAWN: Enemy = { ...arrivingEnemy(0, 'dark-ball', true), cube: TOP };

/** A step of the search is one look-up, which costs about as much as playing this many ticks. */
const TICKS_A_STEP = 4;

export class Forecast {
  steps = 0;
  /** How many lists of outcomes it holds. */
  size = 0;
  readonly course: Course;
  readonly #nodes = new Map<number, EnemyNode>();

  constructor(course: Course) {
    this.course = course;
  }

  nodesOf({ enemies, frozenTicks }: QbertState): EnemyNode[] {
    return enemies.map((enemy) => this.nodeOf(copyOf(enemy), frozenTicks));
  }

  nextSpawnOf({ spawnTicks, frozenTicks }: QbertState): EnemyNode {
    return this.nodeOf(NEXT_SPAWN, spawnTicks + frozenTicks);
  }

  /** Its outcomes over one hop, if the hero keeps out of its way. */
  distantOutcomesOf(node: EnemyNode, move: Move): Outcome[] {
    if (node.enemy === NEXT_SPAWN) return this.outcomesOf(node, move);
    return (node.distant ??= this.#distant(node, move)).outcomes;
  }

  outcomesOf(node: EnemyNode, move: Move): Outcome[] {
    const isNextSpawn = node.enemy === NEXT_SPAWN;
    const followsHero = isCoilyOrEgg(node.enemy.kind);
    if (!followsHero && !isNextSpawn && !move.isRide) {
      node.distant ??= this.#distant(node, move);
      if ((node.distant.cubes & move.cubes) === 0) return node.distant.outcomes;
    }
    let outcomes = (node.outcomes ??= new Map<Move, Outcome[]>()).get(move);
    if (!outcomes) {
      outcomes = [];
      if (isNextSpawn) this.#arrive(outcomes, node.frozenTicks, move);
      else this.#playOut(outcomes, copyOf(node.enemy), node.frozenTicks, move, 0, 1, true);
      node.outcomes.set(move, (outcomes = compact(outcomes)));
      this.size++;
    }
    return outcomes;
  }

  /** Adds the outcomes of the next spawn, which is due in `ticks`. A harmless one counts as none. */
  #arrive(outcomes: Outcome[], ticks: number, move: Move): void {
    const later = ticks - move.frames.length;
    if (later > 0) {
      outcomes.push({
        chance: 1,
        node: this.nodeOf(NEXT_SPAWN, later),
        kills: NEVER,
        saves: NEVER,
      });
      return;
    }
    // Slick comes once a round, so it is safer to leave his share to the others.
    const kinds = TUNING.spawns.filter(
      ({ kind, from }) => kind !== 'slick' && this.course.stage >= from,
    );
    const total = kinds.reduce((sum, { weight }) => sum + weight, 0);
    for (const { kind, weight } of kinds) {
      const chance = weight / total;
      if (!isDeadly(kind)) outcomes.push({ chance, node: null, kills: NEVER, saves: NEVER });
      else
        for (const coin of [true, false])
          this.#playOut(outcomes, arrivingEnemy(0, kind, coin), ticks, move, 0, chance / 2, true);
    }
  }

  #distant(node: EnemyNode, move: Move): NonNullable<EnemyNode['distant']> {
    const outcomes: Outcome[] = [];
    this.#playOut(outcomes, copyOf(node.enemy), node.frozenTicks, move, 0, 1, false);
    // Its hops are longer than the hero's, so it touches no cube but those at the two ends.
    let cubes = cubesOf(node.enemy);
    for (const outcome of outcomes) if (outcome.node) cubes |= cubesOf(outcome.node.enemy);
    return { outcomes: compact(outcomes), cubes };
  }

  /** Adds to `outcomes` all that can come of `enemy` from `tick` on. `coin` settles its next toss. */
  #playOut(
    outcomes: Outcome[],
    enemy: Enemy,
    frozen: number,
    move: Move,
    tick: number,
    chance: number,
    meets: boolean,
    coin?: boolean,
  ): void {
    const end = (node: EnemyNode | null, kills: number, saves: number): void => {
      const same = outcomes.find(
        (outcome) => outcome.node === node && outcome.kills === kills && outcome.saves === saves,
      );
      if (same) same.chance += chance;
      else outcomes.push({ chance, node, kills, saves });
    };
    this.steps += (move.frames.length - tick) / TICKS_A_STEP;
    for (; tick < move.frames.length; tick++) {
      const hero = move.frames[tick];
      if (frozen > 0) frozen--;
      else {
        if (coin === undefined && needsCoin(enemy)) {
          this.#playOut(outcomes, copyOf(enemy), 0, move, tick, (chance /= 2), meets, true);
        }
        const result = moveEnemy(enemy, hero, this.course, coin ?? false);
        coin = undefined;
        if (result === 'left') return end(null, NEVER, enemy.kind === 'coily' ? tick : NEVER);
      }
      if (!meets || !(cubesOf(enemy) & move.cubes)) continue;
      const contact = contactOf(hero, enemy, frozen);
      if (contact === 'kill') return end(null, tick, NEVER);
      if (contact) return end(null, NEVER, contact === 'freeze' ? tick : NEVER);
    }
    end(this.nodeOf(enemy, frozen), NEVER, NEVER);
  }

  /** It may keep `enemy`, which must not change afterwards. */
  nodeOf(enemy: Enemy, frozenTicks: number): EnemyNode {
    const key = enemyKey(enemy, frozenTicks);
    let node = this.#nodes.get(key);
    if (!node)
      this.#nodes.set(
        key,
        (node = {
          enemy,
          frozenTicks,
          outcomes: undefined,
          distant: undefined,
          certain: undefined,
        }),
      );
    return node;
  }
}

/** Thousands of lists are kept, so the commonest are shared, and none has spare room. */
function compact(outcomes: Outcome[]): Outcome[] {
  const { node } = outcomes[0];
  return node && outcomes.length === 1 ? (node.certain ??= outcomes.slice()) : outcomes.slice();
}

function cubesOf(enemy: Enemy): number {
  const target = destinationOf(enemy);
  return (1 << enemy.cube) | (target === NO_CUBE ? 0 : 1 << target);
}
