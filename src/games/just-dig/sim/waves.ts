/** Lays out a wave from its seed and number alone, and proves it fair. */
import { DIRECTIONS } from '../../../core/direction.js';
import { cellAt } from '../../../core/grid.js';
import { times } from '../../../core/math.js';
import { below, chance, pick, randomFrom, type Random } from '../../../core/random.js';
import { BOARD, INSIDE, START, carve, distance, isBedrock, isOpen, next } from './board.js';
import { FAMILIES, type Stroke } from './families.js';
import { crowdOf, fitsUnderCap } from './pressure.js';
import type { Tunnels } from './state.js';
import { COLUMNS, KINDS, ROWS, TUNING, atWave, type Kind } from './tuning.js';

export interface Layout {
  readonly family: keyof typeof FAMILIES | 'first' | 'own';
  readonly tunnels: Tunnels;
  readonly rocks: readonly number[];
  readonly gems: readonly number[];
  /** Those on the board from the start stand in the first of the `dens`. */
  readonly opening: readonly Kind[];
  readonly queue: readonly Kind[];
  readonly dens: readonly number[];
}

const DENS = 6;
const cell = (x: number, y: number): number => cellAt(BOARD, x, y);

function tunnelsOf(strokes: readonly Stroke[], isMirrored: boolean): Tunnels {
  const tunnels = new Array<number>(ROWS).fill(0);
  for (const stroke of strokes) {
    let [x, y] = stroke;
    for (let corner = 0; corner < stroke.length;) {
      carve(tunnels, cell(isMirrored ? COLUMNS - 1 - x : x, y));
      if (x === stroke[corner] && y === stroke[corner + 1]) corner += 2;
      else [x, y] = [x + Math.sign(stroke[corner] - x), y + Math.sign(stroke[corner + 1] - y)];
    }
  }
  return tunnels;
}

/** One Nib comes along a straight tunnel, to be pumped; the other must be dug to, past a rock. */
function firstWave(): Layout {
  return {
    family: 'first',
    tunnels: tunnelsOf(
      [
        [6, 1, 6, 7, 10, 7],
        [2, 11, 6, 11],
      ],
      false,
    ),
    rocks: [cell(4, 9), cell(9, 4)],
    gems: [cell(3, 4), cell(6, 9), cell(9, 11)],
    opening: ['nib', 'nib'],
    queue: [],
    dens: [cell(10, 7), cell(2, 11)],
  };
}

/** Up to `count` of the cells, no two nearer than `apart`. */
function scatter(random: Random, cells: readonly number[], count: number, apart: number): number[] {
  const chosen: number[] = [];
  while (chosen.length < count && cells.length > 0) {
    const spot = pick(random, cells);
    chosen.push(spot);
    cells = cells.filter((other) => distance(other, spot) >= apart);
  }
  return chosen;
}

function rosterOf(random: Random, wave: number): Kind[] {
  const specials = KINDS.filter((kind) => kind !== 'nib' && wave >= TUNING.firstWave[kind]);
  // Every second one is a special, and the newest kind is met first.
  const newest = specials.findIndex((kind) => TUNING.firstWave[kind] === wave);
  const first = newest < 0 ? below(random, 2) : newest;
  return times(atWave(TUNING.roster, wave), (index) =>
    index % 2 === 1 && specials.length > 0
      ? specials[(first + (index >> 1)) % specials.length]
      : 'nib',
  );
}

function draw(random: Random, wave: number): Layout {
  const family = pick(random, Object.keys(FAMILIES) as (keyof typeof FAMILIES)[]);
  const tunnels = tunnelsOf(FAMILIES[family](random), chance(random, 0.5));
  const howMany = ([least, most]: readonly number[]): number =>
    least + below(random, most - least + 1);
  const dirt = INSIDE.filter((spot) => !isOpen(tunnels, spot) && distance(spot, START) > 2);
  // A rock is worth having where one cell of dirt holds it above a tunnel.
  const ledges = dirt.filter(
    (spot) => dirt.includes(spot + COLUMNS) && isOpen(tunnels, spot + 2 * COLUMNS),
  );
  const rocks = scatter(random, ledges, howMany(TUNING.rocks), 3);
  const gems = scatter(
    random,
    dirt.filter((spot) => !rocks.includes(spot)),
    howMany(TUNING.gems),
    3,
  );
  const far = INSIDE.filter(
    (spot) => isOpen(tunnels, spot) && distance(spot, START) > TUNING.arrivalDistance,
  );

  const queue = rosterOf(random, wave);
  const opening: Kind[] = [];
  while (queue.length > 0 && fitsUnderCap(wave, crowdOf(opening), queue[0]))
    opening.push(queue.shift()!);
  return { family, tunnels, rocks, gems, opening, queue, dens: scatter(random, far, DENS, 3) };
}

export function diggableCells(rocks: readonly number[]): Set<number> {
  const diggable = new Set([START]);
  for (const from of diggable) {
    for (const to of DIRECTIONS.map((direction) => next(from, direction))) {
      if (!isBedrock(to) && !rocks.includes(to)) diggable.add(to);
    }
  }
  return diggable;
}

/** What is wrong with a wave; nothing, if it is fair. */
export function faultsOf({ tunnels, rocks, gems, opening, dens }: Layout, wave: number): string[] {
  const diggable = diggableCells(rocks);
  const checks = {
    'the start is not open': isOpen(tunnels, START),
    'a critter has no den':
      dens.length >= opening.length && dens.every((den) => isOpen(tunnels, den)),
    'a critter cannot be dug to': dens.every((den) => diggable.has(den)),
    'a den is too near the start': dens.every(
      (den) => distance(den, START) >= TUNING.arrivalDistance,
    ),
    'the pressure is over the cap': fitsUnderCap(wave, crowdOf(opening)),
    'a rock hangs over a tunnel': rocks.every(
      (rock) => !isOpen(tunnels, rock) && !isOpen(tunnels, rock + COLUMNS),
    ),
    'rocks or gems are too few': rocks.length >= TUNING.rocks[0] && gems.length >= TUNING.gems[0],
  };
  return Object.entries(checks).flatMap(([fault, holds]) => (holds ? [] : fault));
}

export function layoutOf(seed: string, wave: number): Layout {
  const random = randomFrom(seed, 'wave', wave);
  let layout = wave === 1 ? firstWave() : draw(random, wave);
  while (faultsOf(layout, wave).length > 0) layout = draw(random, wave);
  return layout;
}
