import type { SimEvent } from '../../../core/sim.js';
import type { Lesson } from '../../../shell/contract/game-module.js';
import { critterCell, diggerCell, distance } from '../sim/board.js';
import type { DigState } from '../sim/state.js';

/** In cells. From here on, the pump matters more than walking. */
const CRITTER_NEAR = 5;
/** The trick is optional, so its prompt does not stay for a whole run. */
const LAST_TRICK_WAVE = 2;

const has = (events: readonly SimEvent[], type: string): boolean =>
  events.some((event) => event.type === type);

const isCritterNear = ({ critters, digger }: DigState): boolean =>
  critters.some((critter) => distance(critterCell(critter), diggerCell(digger)) <= CRITTER_NEAR);

export const LESSONS: readonly Lesson<DigState>[] = [
  {
    id: 'move',
    label: {
      keys: 'lessonMove',
      pad: 'lessonMove',
      mouse: 'lessonMoveMouse',
      touch: 'lessonMoveTouch',
    },
    isDue: (state) =>
      state.phase === 'ready' || (state.phase === 'playing' && !isCritterNear(state)),
    isLearnt: ({ digger }) => digger.moving,
  },
  {
    id: 'pump',
    label: {
      keys: 'hintPump',
      pad: 'hintPump',
      mouse: 'lessonPumpMouse',
      touch: 'lessonPumpTouch',
    },
    isDue: ({ phase }) => phase === 'playing',
    isLearnt: (_state, _input, events) => has(events, 'pop'),
  },
  {
    id: 'wave',
    label: 'hintDig',
    isDue: ({ phase, critters, queue }) =>
      phase === 'playing' && critters.length + queue.length === 1,
    isLearnt: ({ phase }) => phase === 'cleared',
  },
  {
    id: 'rock',
    label: 'lessonRock',
    isDue: ({ phase, wave, rocks }) =>
      phase === 'playing' && wave <= LAST_TRICK_WAVE && rocks.length > 0,
    isLearnt: (_state, _input, events) => has(events, 'drop'),
  },
];
