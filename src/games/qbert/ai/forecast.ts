/** What each enemy may do during one of the hero's moves, found by trying both sides of every coin. */
import { contactOf } from '../sim/contact.js';
import { copyOf, isCoilyOrEgg, isDeadly, moveEnemy, needsCoin } from '../sim/enemy.js';
import { destinationOf } from '../sim/hopper.js';
import { NO_CUBE, TOP } from '../sim/pyramid.js';
import { entrant } from '../sim/spawns.js';
import type { Enemy, QbertState } from '../sim/state.js';
import { TUNING, type Course } from '../sim/tuning.js';
import { foeKey } from './foe-key.js';
import type { Move } from './moves.js';

/** An enemy at the start of a move. Equal ones are the same object, so they share their futures. */
export interface Foe {
  readonly enemy: Enemy;
  readonly frozenTicks: number;
  fates?: Map<Move, Fate[]>;
  /** Its fates over one hop that does not come near it, and the cubes that it may touch then. */
  aloof?: { fates: Fate[]; cubes: number };
  /** The fates of any foe that is sure to become this one. */
  certain?: Fate[];
}

export interface Fate {
  chance: number;
  /** What is left of it afterwards. */
  readonly foe: Foe | null;
  /** The tick on which it kills the hero, or saves it by a freeze or a lure; else `NEVER`. */
  readonly kills: number;
  readonly saves: number;
}

export const NEVER = 999;

/** Stands for the next enemy to come, of a kind not yet drawn. It is frozen until it is due. */
const NEWCOMER: Enemy = { ...entrant(0, 'dark-ball', true), cube: TOP };

/** A step of the search is one look-up, which costs about as much as playing this many ticks. */
const TICKS_A_STEP = 4;

export class Forecast {
  steps = 0;
  /** How many lists of fates it holds. */
  size = 0;
  readonly course: Course;
  readonly #foes = new Map<number, Foe>();

  constructor(course: Course) {
    this.course = course;
  }

  foesOf({ enemies, frozenTicks }: QbertState): Foe[] {
    return enemies.map((enemy) => this.foeOf(copyOf(enemy), frozenTicks));
  }

  newcomerOf({ spawnTicks, frozenTicks }: QbertState): Foe {
    return this.foeOf(NEWCOMER, spawnTicks + frozenTicks);
  }

  /** Its fates over one hop, if the hero keeps out of its way. */
  driftOf(foe: Foe, move: Move): Fate[] {
    if (foe.enemy === NEWCOMER) return this.fatesOf(foe, move);
    return (foe.aloof ??= this.#aloof(foe, move)).fates;
  }

  fatesOf(foe: Foe, move: Move): Fate[] {
    const isNewcomer = foe.enemy === NEWCOMER;
    const followsHero = isCoilyOrEgg(foe.enemy.kind);
    if (!followsHero && !isNewcomer && !move.isRide) {
      foe.aloof ??= this.#aloof(foe, move);
      if ((foe.aloof.cubes & move.cubes) === 0) return foe.aloof.fates;
    }
    let fates = (foe.fates ??= new Map<Move, Fate[]>()).get(move);
    if (!fates) {
      fates = [];
      if (isNewcomer) this.#arrive(fates, foe.frozenTicks, move);
      else this.#playOut(fates, copyOf(foe.enemy), foe.frozenTicks, move, 0, 1, true);
      foe.fates.set(move, (fates = compact(fates)));
      this.size++;
    }
    return fates;
  }

  /** Adds the fates of a newcomer that is due in `ticks`. A harmless one counts as none. */
  #arrive(fates: Fate[], ticks: number, move: Move): void {
    const later = ticks - move.frames.length;
    if (later > 0) {
      fates.push({ chance: 1, foe: this.foeOf(NEWCOMER, later), kills: NEVER, saves: NEVER });
      return;
    }
    // Slick comes once a round, so it is safer to leave his share to the others.
    const kinds = TUNING.spawns.filter(
      ({ kind, from }) => kind !== 'slick' && this.course.stage >= from,
    );
    const total = kinds.reduce((sum, { weight }) => sum + weight, 0);
    for (const { kind, weight } of kinds) {
      const chance = weight / total;
      if (!isDeadly(kind)) fates.push({ chance, foe: null, kills: NEVER, saves: NEVER });
      else
        for (const coin of [true, false])
          this.#playOut(fates, entrant(0, kind, coin), ticks, move, 0, chance / 2, true);
    }
  }

  #aloof(foe: Foe, move: Move): NonNullable<Foe['aloof']> {
    const fates: Fate[] = [];
    this.#playOut(fates, copyOf(foe.enemy), foe.frozenTicks, move, 0, 1, false);
    // Its hops are longer than the hero's, so it touches no cube but those at the two ends.
    let cubes = cubesOf(foe.enemy);
    for (const fate of fates) if (fate.foe) cubes |= cubesOf(fate.foe.enemy);
    return { fates: compact(fates), cubes };
  }

  /** Adds to `fates` all that can come of `enemy` from `tick` on. `coin` settles its next toss. */
  #playOut(
    fates: Fate[],
    enemy: Enemy,
    frozen: number,
    move: Move,
    tick: number,
    chance: number,
    meets: boolean,
    coin?: boolean,
  ): void {
    const end = (foe: Foe | null, kills: number, saves: number): void => {
      const same = fates.find(
        (fate) => fate.foe === foe && fate.kills === kills && fate.saves === saves,
      );
      if (same) same.chance += chance;
      else fates.push({ chance, foe, kills, saves });
    };
    this.steps += (move.frames.length - tick) / TICKS_A_STEP;
    for (; tick < move.frames.length; tick++) {
      const hero = move.frames[tick];
      if (frozen > 0) frozen--;
      else {
        if (coin === undefined && needsCoin(enemy)) {
          this.#playOut(fates, copyOf(enemy), 0, move, tick, (chance /= 2), meets, true);
        }
        const outcome = moveEnemy(enemy, hero, this.course, coin ?? false);
        coin = undefined;
        if (outcome === 'left') return end(null, NEVER, enemy.kind === 'coily' ? tick : NEVER);
      }
      if (!meets || !(cubesOf(enemy) & move.cubes)) continue;
      const contact = contactOf(hero, enemy, frozen);
      if (contact === 'kill') return end(null, tick, NEVER);
      if (contact) return end(null, NEVER, contact === 'freeze' ? tick : NEVER);
    }
    end(this.foeOf(enemy, frozen), NEVER, NEVER);
  }

  /** It may keep `enemy`, which must not change afterwards. */
  foeOf(enemy: Enemy, frozenTicks: number): Foe {
    const key = foeKey(enemy, frozenTicks);
    let foe = this.#foes.get(key);
    if (!foe)
      this.#foes.set(
        key,
        (foe = { enemy, frozenTicks, fates: undefined, aloof: undefined, certain: undefined }),
      );
    return foe;
  }
}

/** Thousands of lists are kept, so the commonest are shared, and none has spare room. */
function compact(fates: Fate[]): Fate[] {
  const { foe } = fates[0];
  return foe && fates.length === 1 ? (foe.certain ??= fates.slice()) : fates.slice();
}

function cubesOf(enemy: Enemy): number {
  const target = destinationOf(enemy);
  return (1 << enemy.cube) | (target === NO_CUBE ? 0 : 1 << target);
}
