/** How live runs begin, end and give way to each other, and the screens that go with that. */
import { InputLog } from '../../core/replay/input-log.js';
import type { SavedRun } from '../../core/save.js';
import { isRunEvent, type RunState, type SimEvent } from '../../core/sim.js';
import type { Screen } from '../contract/screen.js';
import { randomSeed } from '../settings/seeds.js';
import { ActiveRun, type Purpose, type RunDependencies } from './active-run.js';
import { challengeOf, type Challenge } from './links.js';
import type { Context } from './model.js';
import { dayOfRun, finishRun, lookOf } from './progress.js';
import { restore } from './run-save.js';
import * as screens from './screens.js';
import {
  allowsDemo,
  hostSeed,
  nextChallenge,
  nextOptions,
  nextSeating,
  phaseOf,
  playableLink,
} from './selectors.js';
import { Simulation } from './simulation.js';

/** A run at its first tick, with its challenge's options or else those that the settings give. */
export function newRun(
  dependencies: RunDependencies & Pick<Context, 'environment' | 'seating'>,
  purpose: Purpose,
  seed = hostSeed(dependencies) ?? randomSeed(),
  challenge?: Challenge,
): ActiveRun {
  const { sim } = dependencies.gameModule;
  const { values } = dependencies.settings;
  const { pace, startStage, levels } = values;
  // The demo shows the game, not the round.
  const options = purpose === 'demo' ? { pace, startStage, levels } : nextOptions(dependencies);
  const state = sim.start(challenge?.options ?? { ...options, seed });
  const hasAiPartner = state.players > 1 && nextSeating(dependencies) === 'withAi';
  const player = values.ai || hasAiPartner || purpose === 'demo' ? 'ai' : 'human';
  const simulation = new Simulation(sim, state, new InputLog());
  return new ActiveRun(dependencies, simulation, { purpose, player, challenge, hasAiPartner });
}

/** The old run is stored first, so that the new one knows the record that it left. */
function replaceRun(context: Context, purpose: Purpose, seed?: string, given?: Challenge): void {
  const challenge = purpose === 'demo' ? undefined : (given ?? challengeOf(context.ghost));
  context.run.store();
  context.run = newRun(context, purpose, seed, challenge);
}

function announceStart(context: Context): void {
  const { outbox, run } = context;
  run.day = dayOfRun(context);
  // Another tab may have chosen one.
  context.look = lookOf(context);
  outbox.post({ type: 'gamestart', detail: run.summary });
}

/** Tells the page if the phase that it sees has changed. A replay that the player opened then gives way. */
export function announcePhase(context: Context): void {
  const { pageMode } = context.mode;
  const { phase } = pageMode;
  if (phase === context.announcedPhase) return;
  context.announcedPhase = phase;
  context.mode = pageMode;
  context.outbox.post({ type: 'phasechange', detail: { ...pageMode.summary, phase } });
}

/** Shows a screen. A change of phase stores the run, and the page hears of it. */
export function show(context: Context, screen: Screen): void {
  const before = phaseOf(context);
  context.screen = screen;
  const phase = phaseOf(context);
  if (phase === before) return;
  if (phase === 'title') replaceRun(context, 'preview');
  previewLink(context);
  announcePhase(context);
  context.enteredAt = context.environment.now();
  context.idleSeconds = 0;
  if (phase !== 'playing') for (const { buttons } of context.people) buttons.forgetTaps();
  context.run.pointer?.cancel();
  context.run.store();
  context.emit({ type: 'entered', phase });
}

export function restart(
  context: Context,
  seed = hostSeed(context),
  challenge = nextChallenge(context),
): void {
  // The title screen's board is the one that gets played.
  const { purpose, state } = context.run;
  replaceRun(context, 'run', seed ?? (purpose === 'preview' ? state.seed : undefined), challenge);
  announceStart(context);
  show(context, screens.PLAYING);
}

/** The stored save is trusted as it is. One from anywhere else needs inputs that bear it out. */
export function load(
  context: Context,
  saved: SavedRun<RunState>,
  from: 'store' | 'elsewhere',
): void {
  const { sim } = context.gameModule;
  const exact = restore(context.gameModule, saved);
  const imported = saved.imported || (from === 'elsewhere' && !exact);
  const simulation = new Simulation(sim, exact?.state ?? saved.state, exact?.inputLog ?? null);
  context.run.store();
  context.run = new ActiveRun(context, simulation, {
    purpose: 'run',
    player: saved.player,
    imported,
    medals: exact?.medals,
  });
  context.run.markLoaded();
  announceStart(context);
  show(context, from === 'store' ? screens.PLAYING : screens.LOADED);
  context.run.store();
}

/** The title screen of a link with levels shows those levels. Only a race brings in the link's ghost. */
export function previewLink(context: Context): void {
  if (context.run.purpose !== 'preview') return;
  const options = playableLink(context)?.options;
  if (options?.levels) replaceRun(context, 'preview', undefined, { options });
  else if (context.run.challenge) replaceRun(context, 'preview');
}

export function stop(context: Context): void {
  context.idleSeconds = 0;
  show(context, screens.stop(context.screen));
}

export function startDemo(context: Context): void {
  if (!allowsDemo(context)) return;
  replaceRun(context, 'demo', randomSeed());
  show(context, screens.startDemo(context.screen));
}

export function endDemo(context: Context): void {
  show(context, screens.endDemo(context.screen));
}

/** Passes on what a tick, or `end()`, has brought about. */
export function report(context: Context, events: readonly SimEvent[]): void {
  const { run, outbox } = context;
  const isDemo = run.purpose === 'demo';
  context.emit({ type: 'ticked', events });
  const earned = run.isPersonsOwn ? run.progress.observe(events, run.state) : [];
  if (run.state.over) finishRun(context);
  const told = isDemo ? [] : events.filter(isRunEvent).map((event) => run.hostEventOf(event));
  const medals = earned.map((id) => ({ type: 'medal', detail: { ...run.summary, id } }) as const);
  // Nothing follows `gameover`.
  told.splice(run.state.over ? -1 : told.length, 0, ...medals);
  outbox.post(...told);
  if (!run.state.over) return;
  if (isDemo) endDemo(context);
  else show(context, screens.OVER);
}

export function end(context: Context): void {
  const { run, settings } = context;
  if (run.purpose !== 'run' || run.state.over) return;
  const events = run.simulation.end();
  if (!settings.values.ai) run.save.markUnsaved();
  run.store();
  report(context, events);
}

/** Someone is there: the demo ends, and the wait for the next begins again. */
export function wake(context: Context): void {
  if (phaseOf(context) === 'demo') endDemo(context);
  else if (phaseOf(context) === 'title') context.idleSeconds = 0;
}

/** Keeps the title screen's board the one that a start would play. */
export function updatePreview(context: Context): void {
  const { run, settings } = context;
  const seating = nextSeating(context);
  const isForAi = settings.values.ai || seating === 'withAi';
  const isForOther =
    isForAi !== (run.player === 'ai') || (!run.challenge && seating !== run.seating);
  if (run.purpose === 'preview' && (isForOther || run.isOutdatedBy(settings.values)))
    replaceRun(context, 'preview');
  previewLink(context);
}

/** Brings the run in line with the settings, where that takes nothing from a person. */
export function updateRun(context: Context): void {
  const { run, settings } = context;
  if (run.purpose === 'demo' && !allowsDemo(context)) return endDemo(context);
  if (run.purpose !== 'run' || run.isPersonal || phaseOf(context) === 'over') return;
  if (!run.isOutdatedBy(settings.values)) return;
  replaceRun(context, 'run', undefined, nextChallenge(context));
  announceStart(context);
}
