import { facingName, type Facing } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { times } from '../../../core/math.js';
import { at, diggerPosition, isBedrock, isOpen, positionOf, rockPosition } from './board.js';
import { pressureOf } from './pressure.js';
import type { CritterAction, DigState, RockState } from './state.js';
import { BIOMES, COLUMNS, biomeOf, type Biome, type Kind } from './tuning.js';

/** What a player can see. Positions are in cells, fractional while moving. */
export interface JustDigView {
  biome: Biome;
  /** `cells[y][x]`. */
  cells: ('bedrock' | 'dirt' | 'open')[][];
  player: Point & { facing: Facing };
  /** `targets` are the cells that it has committed to. */
  critters: (Point & { id: number; kind: Kind; action: CritterAction; targets: Point[] })[];
  rocks: (Point & { state: RockState })[];
  gems: Point[];
  /** How many critters have yet to come in. */
  queued: number;
  pressure: number;
}

export function observe({
  wave,
  tunnels,
  digger,
  critters,
  rocks,
  gems,
  queue,
}: DigState): JustDigView {
  const points = (cells: readonly number[]): Point[] => cells.map((cell) => ({ ...at(cell) }));
  const nameOf = (cell: number): JustDigView['cells'][0][0] =>
    isBedrock(cell) ? 'bedrock' : isOpen(tunnels, cell) ? 'open' : 'dirt';
  return {
    biome: BIOMES[biomeOf(wave)],
    cells: tunnels.map((_, y) => times(COLUMNS, (x) => nameOf(y * COLUMNS + x))),
    player: { ...diggerPosition(digger), facing: facingName(digger.facing) },
    critters: critters.map((critter) => {
      const { id, kind, action, targets } = critter;
      return { id, kind, ...positionOf(critter), action, targets: points(targets) };
    }),
    rocks: rocks.map((rock) => ({ ...rockPosition(rock), state: rock.state })),
    gems: points(gems),
    queued: queue.length,
    pressure: pressureOf(critters),
  };
}
