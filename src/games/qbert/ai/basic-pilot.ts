import type { BuiltInPilot } from '../../../core/public-game.js';
import type { Input } from '../../../core/input.js';
import { seconds } from '../../../core/time.js';
import type { Cell } from '../sim/pyramid.js';
import type { QbertState } from '../sim/state.js';
import { BasicPlanner } from './basic-planner.js';
import { expertPilot } from './expert/pilot.js';
import { QbertPilot } from './pilot.js';
import { BASIC_SAFETY_CONFIG } from './safety.js';
import type { QbertThought } from './thought.js';

const LONGEST_ROUND = seconds(4 * 60);

/**
 * The basic pilot. With Coily at his quickest its laps can undo as much as they do for many
 * minutes, so the expert finishes a round that has dragged on.
 */
export class BasicPilot implements BuiltInPilot<QbertState, Cell> {
  thought: QbertThought | null = null;
  readonly #own = new QbertPilot(new BasicPlanner(), BASIC_SAFETY_CONFIG);
  #round: { stage: number; began: number; expert?: QbertPilot } | undefined;

  act(state: QbertState): Input {
    if (this.#round?.stage !== state.stage) this.#round = { stage: state.stage, began: state.tick };
    const hasDragged = state.tick - this.#round.began >= LONGEST_ROUND;
    const pilot = hasDragged ? (this.#round.expert ??= expertPilot()) : this.#own;
    const input = pilot.act(state);
    // The expert may take over in mid-hop, with no thought of its own until the landing.
    if (pilot.thought || state.phase !== 'playing') this.thought = pilot.thought;
    return input;
  }
}
