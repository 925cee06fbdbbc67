/** What a host's own map must be like. */
import { placesOf, type Fault, type LevelFormat } from '../../../core/levels.js';
import { BAG, DIRT, EMERALD, TUNNEL } from './maps.js';
import { HOME_CELL, LAIR_CELL } from './space.js';
import { COLUMNS, ROWS } from './tuning.js';

const MOST_BAGS = 20;

export const diggerLevels: LevelFormat = {
  columns: COLUMNS,
  rows: ROWS,
  letters: /* @__PURE__ */ [DIRT, EMERALD, BAG, TUNNEL].join(''),
  faultsOf(map) {
    const [tunnels, bags] = [placesOf(map, TUNNEL), placesOf(map, BAG)];
    const isOpen = (cell: number): boolean => tunnels.includes(cell);
    const hasWayIn = isOpen(LAIR_CELL) && (isOpen(LAIR_CELL - 1) || isOpen(LAIR_CELL + COLUMNS));
    const faults: (Fault | false)[] = [
      placesOf(map, EMERALD).length === 0 && { cause: 'faultNoEmerald' },
      !hasWayIn && { cause: 'faultNoWayIn', at: LAIR_CELL },
      bags.includes(HOME_CELL) && { cause: 'faultBagOnStart', at: HOME_CELL },
      bags.length > MOST_BAGS && {
        cause: 'faultTooManyBags',
        values: { most: MOST_BAGS },
        at: bags[MOST_BAGS],
      },
    ];
    return faults.filter((fault) => fault !== false);
  },
};
