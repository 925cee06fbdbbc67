/** Watching a replay: the player's commands, and what the element's methods mean meanwhile. */
import { TICKS_PER_SECOND } from '../../../core/time.js';
import type { Change, Dispatch, ViewerCommand } from '../../contract/intents.js';
import type { Context, Handlers } from '../context.js';
import { hostViewer, publicPhase, publicStanding } from '../selectors.js';
import { endDemo, restart, show } from '../runs.js';
import { pause } from '../screens.js';
import { ParsedReplay } from '../replay-timeline.js';
import { Viewer } from './viewer.js';

/** Makes a change, and tells the page if that has changed the phase that it sees. */
export function tellingPhase(context: Context, change: () => void): void {
  const before = publicPhase(context);
  change();
  const phase = publicPhase(context);
  if (phase === before) return;
  context.outbox.post({ type: 'phasechange', detail: { ...publicStanding(context), phase } });
}

/** The `replay` setting has changed. */
export function followReplaySetting(context: Context, dispatch: Dispatch): void {
  const { gameModule, settings, page } = context;
  const { replay } = settings.values;
  if (!replay.trim() && !hostViewer(context)) return;
  tellingPhase(context, () => {
    context.viewer = replay.trim()
      ? new Viewer(new ParsedReplay(gameModule.sim, replay), 'host')
      : undefined;
    if (!context.viewer) return queueMicrotask(() => dispatch({ type: 'checkPresence' }));
    if (!page.reducedMotion) context.viewer.play();
    makeWayForReplay(context);
  });
}

function makeWayForReplay(context: Context): void {
  const { run, screen } = context;
  if (run.purpose === 'demo') endDemo(context);
  else if (run.isPersonal && screen.name === 'playing') show(context, pause(screen));
}

export function viewerCommandsFor(context: Context): Handlers<ViewerCommand> {
  const change = (act: (viewer: Viewer) => void): void =>
    tellingPhase(context, () => context.viewer && act(context.viewer));

  return {
    watch({ what }) {
      const own = what === 'run' && context.run.exportReplay();
      const source = own ? new ParsedReplay(context.gameModule.sim, own) : context.link;
      if (!source || context.viewer) return;
      context.viewer = new Viewer(source, 'player');
      context.viewer.play();
    },
    watchReplay({ replay }) {
      makeWayForReplay(context);
      const source = new ParsedReplay(context.gameModule.sim, replay);
      context.viewer = new Viewer(source, 'player', hostViewer(context));
      context.viewer.play();
    },
    raceReplay({ replay }) {
      const { timeline } = new ParsedReplay(context.gameModule.sim, replay);
      if (!timeline || hostViewer(context)) return;
      context.viewer = undefined;
      restart(context, undefined, timeline);
    },
    closeReplay() {
      context.viewer = hostViewer(context);
    },
    toggleReplay: () =>
      change((viewer) => (viewer.phase === 'playing' ? viewer.pause() : viewer.play())),
    seekReplay: ({ tick }) => change((viewer) => viewer.seek(tick)),
    dragReplay: ({ isDragging }) => change((viewer) => viewer.drag(isDragging)),
    stepReplay: ({ step }) =>
      change((viewer) => {
        viewer.pause();
        if (step < 0) return viewer.seek((viewer.simulation?.state.tick ?? 0) - 1);
        context.emit({ type: 'ticked', events: viewer.step() });
        // Effects run on time, and so get one tick's worth.
        context.emit({ type: 'advanced', seconds: 1 / TICKS_PER_SECOND });
      }),
    changeReplaySpeed: ({ step, wraps = false }) => context.viewer?.changeSpeed(step, wraps),
  };
}

const METHODS = {
  start(viewer: Viewer) {
    if (viewer.phase !== 'paused') viewer.play();
  },
  restart(viewer: Viewer) {
    viewer.rewind();
    viewer.play();
  },
  pause: (viewer: Viewer) => viewer.pause(),
  resume(viewer: Viewer) {
    if (viewer.phase === 'paused') viewer.play();
  },
  stop: (viewer: Viewer) => viewer.rewind(),
  demo() {},
  end() {},
};

type MethodName = keyof typeof METHODS;

/**
 * Lays a replay over the usual methods. They drive the host's own. A player's replay is none of the
 * host's business: it pauses with the game, and gives way to whatever the host begins.
 */
export function methodsWithReplay(
  context: Context,
  usual: Handlers<Change>,
): Pick<Handlers<Change>, MethodName> {
  function method<Name extends MethodName>(name: Name): Handlers<Change>[Name] {
    return ((intent: Change & { type: Name }) => {
      const viewer = hostViewer(context);
      if (viewer) {
        context.viewer = viewer;
        return tellingPhase(context, () => METHODS[name](viewer));
      }
      if (name === 'pause') context.viewer?.pause();
      if (name === 'stop') context.viewer = undefined;
      usual[name](intent);
    }) as Handlers<Change>[Name];
  }
  return {
    start: method('start'),
    restart: method('restart'),
    pause: method('pause'),
    resume: method('resume'),
    stop: method('stop'),
    demo: method('demo'),
    end: method('end'),
  };
}

/** Some faults show only once a replay has been played through, so this is asked again and again. */
export function warnOfBadReplays(context: Context): void {
  const faults = { replay: hostViewer(context)?.source.fault, ghost: context.ghost?.fault };
  for (const [name, fault] of Object.entries(faults))
    if (fault) context.settings.warnOnce(`${name}: ${fault.message}`);
}
