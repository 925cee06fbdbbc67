import { ReplayError } from '../../../core/replay/error.js';
import { readReplay } from '../../../core/replay/format.js';
import { Tape } from '../../../core/replay/tape.js';
import { playThrough } from '../../../core/replay/verify.js';
import type { SavedRun } from '../../../core/save.js';
import type { RunState } from '../../../core/sim.js';
import type { Cabinet } from '../../contract/cabinet.js';

/**
 * The exact state of a saved run, from its inputs, if they lead to all that the save's other fields
 * say. If not, those fields win.
 */
export function restore(
  { sim, saves }: Cabinet,
  saved: SavedRun<RunState>,
): { state: RunState; tape: Tape } | undefined {
  if (!saves || saved.replay === undefined) return undefined;
  const fieldsOf = (state: RunState): string =>
    saves.codec.encode({ ...saved, state, replay: undefined });
  try {
    const replay = readReplay(sim, saved.replay);
    const claims = [replay.ending, replay.player, replay.ticks];
    if (claims.join() !== ['unfinished', saved.player, saved.state.tick].join()) return undefined;
    const state = playThrough(sim, replay);
    // Read back, since reading rounds some figures.
    const isSame = fieldsOf(saves.codec.decode(fieldsOf(state)).state) === fieldsOf(saved.state);
    return isSame ? { state, tape: new Tape(replay.inputs) } : undefined;
  } catch (error) {
    if (error instanceof ReplayError) return undefined;
    throw error;
  }
}
