/** What a link or a file can bring: a run to watch and race, or a level to play. */
import type { ReplayFault } from '../../core/replay/error.js';
import type { RunOptions, RunState, SimRules } from '../../core/sim.js';
import { readNotes, type LinkNotes } from '../contract/links.js';
import { ParsedReplay, type ReplayTimeline } from './replay-timeline.js';

export type Link =
  | { kind: 'run'; replay: ParsedReplay; notes?: LinkNotes }
  | { kind: 'level'; options: Required<RunOptions> };

/** The options that a run takes from a link or a ghost, and the ghost to race if there is one. */
export interface Challenge {
  readonly options: Required<RunOptions>;
  readonly ghost?: ReplayTimeline;
  /** Whose ghost it is. */
  readonly name?: string;
}

/** A level travels as a replay of no ticks. */
export function readLink(sim: SimRules<RunState>, text: string): Link {
  const replay = new ParsedReplay(sim, text);
  const challenge = challengeOf(replay);
  return challenge && !challenge.ghost
    ? { kind: 'level', options: challenge.options }
    : { kind: 'run', replay, notes: challenge && readNotes(text) };
}

/** A tick at or past the run's end counts as none. */
export function notesOfLink(link: Link | undefined): LinkNotes {
  const { name = '', tick = 0 } = (link?.kind === 'run' && link.notes) || {};
  return { name, tick: tick < (replayOfLink(link)?.timeline?.replay.ticks ?? 0) ? tick : 0 };
}

export function replayOfLink(link: Link | undefined): ParsedReplay | undefined {
  return link?.kind === 'run' ? link.replay : undefined;
}

export function faultOfLink(link: Link | undefined): ReplayFault | undefined {
  return replayOfLink(link)?.fault?.code;
}

/** Nothing for a bad replay. */
export function challengeOf(parsed: ParsedReplay | undefined): Challenge | undefined {
  const timeline = parsed?.timeline;
  if (!timeline) return undefined;
  const { options, ticks } = timeline.replay;
  return { options, ghost: ticks > 0 ? timeline : undefined };
}

export function challengeOfLink(link: Link | undefined): Challenge | undefined {
  if (link?.kind === 'level') return { options: link.options };
  const challenge = challengeOf(link?.replay);
  return challenge && { ...challenge, name: link?.notes?.name };
}
