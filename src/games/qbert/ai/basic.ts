import type { BuiltInPilot } from '../../../core/public-game.js';
import type { Input } from '../../../core/input.js';
import { seconds } from '../../../core/time.js';
import type { Cell } from '../sim/pyramid.js';
import type { QbertState } from '../sim/state.js';
import { BasicPlanner } from './basic-planner.js';
import { expertMind } from './expert/index.js';
import { QbertMind } from './mind.js';
import { BASIC_CAUTION } from './safety.js';
import type { QbertThought } from './thought.js';

const LONGEST_ROUND = seconds(4 * 60);

/**
 * The basic pilot. With Coily at his quickest its laps can undo as much as they do for many
 * minutes, so the expert finishes a round that has dragged on.
 */
export class BasicMind implements BuiltInPilot<QbertState, Cell> {
  thought: QbertThought | null = null;
  readonly #own = new QbertMind(new BasicPlanner(), BASIC_CAUTION);
  #round: { stage: number; began: number; expert?: QbertMind } | undefined;

  act(state: QbertState): Input {
    if (this.#round?.stage !== state.stage) this.#round = { stage: state.stage, began: state.tick };
    const hasDragged = state.tick - this.#round.began >= LONGEST_ROUND;
    const mind = hasDragged ? (this.#round.expert ??= expertMind()) : this.#own;
    const input = mind.act(state);
    // The expert may take over in mid-hop, with no thought of its own until the landing.
    if (mind.thought || state.phase !== 'playing') this.thought = mind.thought;
    return input;
  }
}
