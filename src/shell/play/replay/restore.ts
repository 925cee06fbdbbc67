import { ReplayError } from '../../../core/replay/error.js';
import { readReplay } from '../../../core/replay/format.js';
import { InputLog } from '../../../core/replay/input-log.js';
import { playThrough } from '../../../core/replay/verify.js';
import type { SavedRun } from '../../../core/save.js';
import type { RunState } from '../../../core/sim.js';
import type { GameModule } from '../../contract/game-module.js';

/**
 * The exact state of a saved run, from its inputs, if they lead to all that the save's other fields
 * say. If not, those fields win.
 */
export function restore(
  { sim, saves }: GameModule,
  saved: SavedRun<RunState>,
): { state: RunState; inputLog: InputLog } | undefined {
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
    return isSame ? { state, inputLog: new InputLog(replay.inputs) } : undefined;
  } catch (error) {
    if (error instanceof ReplayError) return undefined;
    throw error;
  }
}
