/** A host's own maps: the cells inside the bedrock, and what keeps them fair. */
import { placesOf, type Fault, type LevelFormat, type LevelMap } from '../../../core/levels.js';
import { INSIDE, START, carve, distance, isOpen } from './board.js';
import { crowdOf, pressureOf } from './pressure.js';
import { COLUMNS, KINDS, ROWS, TUNING, type Kind } from './tuning.js';
import { diggableCells, type Layout } from './waves.js';

/** A critter is its kind's first letter, and stands in a tunnel. */
const CRITTERS = 'npm';
const MOST = { rocks: 12, queue: 20 };

const kindOf = (letter: string): Kind => KINDS[CRITTERS.indexOf(letter)];

export function layoutOfMap(map: LevelMap): Layout {
  const cellsOf = (letters: string): number[] => placesOf(map, letters).map((at) => INSIDE[at]);
  const tunnels = new Array<number>(ROWS).fill(0);
  for (const cell of cellsOf(`#${CRITTERS}`)) carve(tunnels, cell);
  return {
    family: 'own',
    tunnels,
    rocks: cellsOf('o'),
    gems: cellsOf('*'),
    opening: placesOf(map, CRITTERS).map((at) => kindOf(map.rows.join('')[at])),
    queue: [...map.queue].map(kindOf),
    dens: cellsOf(CRITTERS),
  };
}

export function mapOfLayout({ tunnels, rocks, gems, opening, queue, dens }: Layout): LevelMap {
  const letters = INSIDE.map((cell) => {
    const ground = isOpen(tunnels, cell)
      ? '#'
      : rocks.includes(cell)
        ? 'o'
        : gems.includes(cell)
          ? '*'
          : '.';
    return opening[dens.indexOf(cell)]?.[0] ?? ground;
  });
  const rows = letters.join('').match(new RegExp(`.{${COLUMNS - 2}}`, 'g'))!;
  return { rows, queue: queue.map((kind) => kind[0]).join('') };
}

function faultsOf(map: LevelMap): Fault[] {
  const { tunnels, rocks, opening, queue, dens } = layoutOfMap(map);
  const diggable = diggableCells(rocks);
  const { arrivalDistance: least, pressure } = TUNING;
  const each = (
    cause: Fault['cause'],
    cells: readonly number[],
    values?: Fault['values'],
  ): Fault[] => cells.map((cell) => ({ cause, values, at: INSIDE.indexOf(cell) }));
  const isTooMany = (_: number, at: number): boolean =>
    pressureOf(crowdOf(opening.slice(0, at + 1))) > pressure.cap;
  const isLoose = (rock: number): boolean =>
    isOpen(tunnels, rock + COLUMNS) || rocks.includes(rock + COLUMNS);
  return [
    ...(dens.length === 0 ? [{ cause: 'faultNoCritter' as const }] : []),
    ...each('faultStart', isOpen(tunnels, START) ? [] : [START]),
    ...each(
      'faultTooNear',
      dens.filter((den) => distance(den, START) < least),
      { least },
    ),
    ...each(
      'faultWalledIn',
      dens.filter((den) => !diggable.has(den)),
    ),
    ...each('faultCrowd', dens.filter(isTooMany).slice(0, 1)),
    ...each('faultLooseRock', rocks.filter(isLoose)),
    ...each('faultTooManyRocks', rocks.slice(MOST.rocks, MOST.rocks + 1), { most: MOST.rocks }),
    ...(queue.length > MOST.queue
      ? [{ cause: 'faultLongQueue', values: { most: MOST.queue }, at: 'queue' } as const]
      : []),
  ];
}

export const digLevels: LevelFormat = {
  columns: COLUMNS - 2,
  rows: ROWS - 2,
  letters: '.*o#npm',
  queued: CRITTERS,
  faultsOf,
};
