/** Plays takes until each medal has a run that earns it and a near miss, and keeps the shortest. */
import { writeFileSync } from 'node:fs';
import type { Pilot, StartOptions } from '../../src/core/game.js';
import { MedalTracker } from '../../src/core/medals.js';
import { below, randomFrom } from '../../src/core/random.js';
import { InputLog } from '../../src/core/replay/input-log.js';
import { SimRun } from '../../src/core/run.js';
import { advance, type RunState, type SimEvent, type SimRules } from '../../src/core/sim.js';
import { checkStartOptions } from '../../src/core/options.js';
import type { MedalFixture } from '../node/medal-contract.js';

export type Player = Pick<Pilot, 'act'>;
export type Take = [options: StartOptions, player: Player, ticks: number];

export interface NearMiss<State, Event> extends Pick<MedalFixture, 'how' | 'reaches'> {
  /** Asked at each event, with all events so far, this one included. */
  isAt(event: Event, past: readonly Event[], state: State): boolean;
}

/** The events of one type, after the last event of another. */
export function since<Event extends { type: string }, Type extends Event['type']>(
  past: readonly Event[],
  type: Type,
  start?: Event['type'],
): Extract<Event, { type: Type }>[] {
  const from = past.slice(0, -1).findLastIndex((event) => event.type === start) + 1;
  return past.slice(from).filter((event) => event.type === type) as Extract<
    Event,
    { type: Type }
  >[];
}

/** Holds one button or none at a time, or else lets the pilot play. */
export function fumbler(seed: string, pilot?: Player): Player {
  const random = randomFrom(seed);
  let [choice, ticksLeft] = [0, 0];
  return {
    act(run) {
      if (ticksLeft-- === 0)
        [choice, ticksLeft] = [below(random, pilot ? 12 : 6), below(random, 90)];
      const planned = pilot?.act(run) ?? 0;
      return choice < 6 ? (1 << choice) >> 1 : planned;
    },
  };
}

/** Stands still on one stage, until that costs a life. */
export function dozingOn(stage: number, pilot: Player): Player {
  let lives: number | undefined;
  return {
    act(run) {
      lives ??= run.lives;
      return run.stage === stage && run.lives === lives ? 0 : pilot.act(run);
    },
  };
}

export function recordMedals<State extends RunState, Event extends SimEvent>(
  sim: SimRules<State>,
  takes: Iterable<Take>,
  nearMisses: Record<string, NearMiss<State, Event>>,
): void {
  const ids = Object.keys(nearMisses);
  const earns: Record<string, string> = {};
  const misses: Record<string, string> = {};

  for (const [options, player, ticks] of takes) {
    const [state, log] = [sim.start(checkStartOptions(options, sim)), new InputLog()];
    const run = new SimRun(sim, state, log);
    const tracker = new MedalTracker(sim.medals);
    const past: Event[] = [];
    const done = new Set<string>();
    const keep = (kept: Record<string, string>, id: string): void => {
      const text = run.exportReplay();
      if (text.length < (kept[id]?.length ?? Infinity)) kept[id] = text;
    };
    while (!state.over && state.tick < ticks) {
      const [input, events] = [player.act(run), [] as Event[]];
      log.add(input);
      advance(sim, state, input, events);
      tracker.observe(events, state);
      for (const event of events) {
        past.push(event);
        for (const id of ids.filter((each) => !done.has(each))) {
          if (tracker.earned.includes(id)) {
            done.add(id);
            keep(earns, id);
          } else if (nearMisses[id].isAt(event, past, state)) keep(misses, id);
        }
      }
    }
  }

  const lacking = ids.filter((id) => !earns[id] || !misses[id]);
  if (lacking.length > 0)
    throw new Error(
      `No take for ${lacking.map((id) => `${earns[id] ? 'missing' : 'earning'} ${id}`).join(', ')}.`,
    );
  const fixtures = ids.map((id) => {
    const { how, reaches } = nearMisses[id];
    return [id, { earns: earns[id], misses: misses[id], how, reaches }];
  });
  writeFileSync(
    new URL(`../fixtures/medals/${sim.name}.json`, import.meta.url),
    `${JSON.stringify(Object.fromEntries(fixtures), null, 2)}\n`,
  );
}
