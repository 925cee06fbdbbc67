/** How runs begin, end and give way to each other, and the screens that go with that. */
import { InputLog } from '../../core/replay/input-log.js';
import type { SavedRun } from '../../core/save.js';
import { isRunEvent, type RunState, type SimEvent } from '../../core/sim.js';
import type { Screen } from '../contract/screen.js';
import type { Context } from './context.js';
import type { Purpose } from './ledger.js';
import { Simulation } from './simulation.js';
import { allowsDemo, hostViewer, isSteering, phaseOf } from './selectors.js';
import { ActiveRun } from './active-run.js';
import { ReplayTimeline } from './replay-timeline.js';
import { restore } from './replay/restore.js';
import { hostSeed, nextRival, raceableLink } from './replay/rivals.js';
import * as screens from './screens.js';
import { randomSeed } from './seed.js';

type Makings = Pick<Context, 'gameModule' | 'settings' | 'store' | 'environment'>;

/** A run at its first tick, with its rival's options or else those that the settings give. */
export function newRun(
  makings: Makings,
  purpose: Purpose,
  seed = hostSeed(makings) ?? randomSeed(),
  rival?: ReplayTimeline,
): ActiveRun {
  const { sim } = makings.gameModule;
  const { pace, startStage, startLives, timeLimit, levels, ai } = makings.settings.values;
  // The demo shows the game, not the round.
  const round = purpose === 'demo' ? {} : { startLives, timeLimit };
  const state = sim.start(rival?.replay.options ?? { seed, pace, startStage, levels, ...round });
  const player = ai || purpose === 'demo' ? 'ai' : 'human';
  const origin = { purpose, player, imported: false } as const;
  return new ActiveRun(makings, new Simulation(sim, state, new InputLog()), origin, rival);
}

/** The old run is stored first, so that the new one knows the record that it left. */
function replaceRun(
  context: Context,
  purpose: Purpose,
  seed?: string,
  rival?: ReplayTimeline,
): void {
  context.run.ledger.write();
  context.run = newRun(
    context,
    purpose,
    seed,
    purpose === 'demo' ? undefined : (rival ?? context.ghost?.timeline),
  );
}

function announceStart({ outbox, run }: Context): void {
  outbox.post({ type: 'gamestart', detail: run.summary });
}

/** Shows a screen. A change of phase stores the run, and the page hears of it. */
export function show(context: Context, screen: Screen): void {
  const before = phaseOf(context);
  context.screen = screen;
  const phase = phaseOf(context);
  if (phase === before) return;
  if (phase === 'title') replaceRun(context, 'preview');
  previewLink(context);
  if (!hostViewer(context)) {
    context.viewer = undefined;
    context.outbox.post({ type: 'phasechange', detail: { ...context.run.summary, phase } });
  }
  context.enteredAt = context.environment.now();
  context.idleSeconds = 0;
  if (phase !== 'playing') context.person.buttons.forgetTaps();
  context.run.ledger.write();
  context.emit({ type: 'entered', phase });
}

export function restart(
  context: Context,
  seed = hostSeed(context),
  rival = nextRival(context),
): void {
  // The title screen's board is the one that gets played.
  const { purpose, simulation } = context.run;
  replaceRun(
    context,
    'run',
    seed ?? (purpose === 'preview' ? simulation.state.seed : undefined),
    rival,
  );
  announceStart(context);
  show(context, screens.PLAYING);
}

/** The stored save is trusted as it is. One from anywhere else needs inputs that bear it out. */
export function load(
  context: Context,
  saved: SavedRun<RunState>,
  from: 'store' | 'elsewhere',
): void {
  const { gameModule } = context;
  const exact = restore(gameModule, saved);
  const imported = saved.imported || (from === 'elsewhere' && !exact);
  const simulation = new Simulation(
    gameModule.sim,
    exact?.state ?? saved.state,
    exact?.inputLog ?? null,
  );
  context.run.ledger.write();
  context.run = new ActiveRun(context, simulation, {
    purpose: 'run',
    player: saved.player,
    imported,
  });
  context.run.markLoaded();
  announceStart(context);
  // A save may be in mid-fall. With a panel open, nothing moves that the player must be ready for.
  const playing = gameModule.ui.panel?.read(simulation.state)
    ? screens.PLAYING
    : screens.COUNTING_IN;
  context.idleSeconds = 0;
  show(context, from === 'store' ? playing : screens.LOADED);
  context.run.ledger.write();
}

/** The title screen of a link to a level shows that level. Only a race brings in the link's run. */
export function previewLink(context: Context): void {
  const link = raceableLink(context);
  if (context.run.purpose !== 'preview') return;
  if (link?.replay.options.levels) {
    const level = new ReplayTimeline(context.gameModule.sim, { ...link.replay, ticks: 0 });
    replaceRun(context, 'preview', undefined, level);
  } else if (context.run.rival) replaceRun(context, 'preview');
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
  if (!isDemo) outbox.post(...events.filter(isRunEvent).map((event) => run.hostEventOf(event)));
  if (!run.simulation.state.over) return;
  if (isDemo) endDemo(context);
  else show(context, screens.OVER);
}

export function end(context: Context): void {
  const { run, settings } = context;
  if (run.purpose !== 'run' || run.simulation.state.over) return;
  const events = run.simulation.end();
  if (!settings.values.ai) run.ledger.markUnsaved();
  run.ledger.write();
  report(context, events);
}

export function wake(context: Context): void {
  if (phaseOf(context) === 'demo') endDemo(context);
  else if (phaseOf(context) === 'title') context.idleSeconds = 0;
}

/** The person looked away. Their game pauses; an AI's is only stored, in case the page closes. */
export function interrupt(context: Context): void {
  context.run.ledger.write();
  if (isSteering(context)) show(context, screens.interrupt(context.screen));
}

/** Keeps the title screen's board the one that a start would play. */
export function updatePreview(context: Context): void {
  const { run, settings } = context;
  const isForOther = settings.values.ai !== (run.ledger.player === 'ai');
  if (run.purpose === 'preview' && (isForOther || run.isOutdatedBy(settings.values)))
    replaceRun(context, 'preview');
  previewLink(context);
}

/** Brings the run in line with the settings, where that takes nothing from a person. */
export function updateRun(context: Context): void {
  const { run, settings, viewer } = context;
  if (viewer) return;
  if (run.purpose === 'demo' && !allowsDemo(context)) return endDemo(context);
  if (run.purpose !== 'run' || run.isPersonal || phaseOf(context) === 'over') return;
  if (!run.isOutdatedBy(settings.values)) return;
  replaceRun(context, 'run', undefined, nextRival(context));
  announceStart(context);
}
