/** Reads a model into what the templates show. */
import { LevelError } from '../../core/level-faults.js';
import { translateDeath } from '../contract/labels.js';
import type { Live, Snapshot, Watching } from '../contract/snapshot.js';
import { bannerOf } from './banner.js';
import {
  aiHasControls,
  isMoving,
  isRunning,
  isSteering,
  keysOf,
  nextSaveSlot,
  openPanel,
  phaseOf,
  shownSimulation,
  shownThought,
  showsPads,
  sizeOf,
} from './selectors.js';
import { hostSeed, nextRival, raceableLink } from './replay/rivals.js';
import { waysToShare } from './replay/sharing.js';
import type { Viewer } from './replay/viewer.js';
import { isCountingDown, secondsLeft } from './rounds.js';
import { isHeld } from './screens.js';
import type { ReadonlyModel } from './model.js';

export function snapshotOf(model: ReadonlyModel): Snapshot {
  const { gameModule, screen, settings, translate, run, page, announcement } = model;
  const { seed, pace, stage, reason } = run.simulation.state;
  const { ai, noAi, share } = settings.values;
  const replay = screen.name === 'over' ? run.exportReplay() : null;
  const rival = (screen.name === 'title' && model.link?.timeline) || run.race?.timeline;
  const saveSlot = nextSaveSlot(model);
  const hasSave = screen.name !== 'playing' && saveSlot?.text !== undefined;
  return {
    ...liveOf(model),
    gameModule,
    screen,
    phase: phaseOf(model),
    settings: settings.values,
    translate,
    keys: keysOf(model),
    run: {
      seed,
      pace,
      stage,
      reason,
      isDemo: run.purpose === 'demo',
      setRecord: run.ledger.setRecord,
      ending: endingOf(model),
      hasReplay: replay !== null,
      sharesAs: share && replay ? waysToShare(model, replay) : [],
      shared: run.shared,
    },
    marks: model.viewer?.source.timeline?.marks ?? [],
    toBeat: rival?.replay.ticks ? rival.replay.score : undefined,
    levelsFault: levelsFaultOf(model),
    isSteering: isSteering(model),
    aiHasControls: aiHasControls(model),
    isHeld: model.viewer ? !isMoving(model) : isHeld(screen),
    showsPads: showsPads(model),
    size: sizeOf(model),
    skin: page.skin,
    fullscreen: page.fullscreen,
    offersPace: !settings.isSetByHost('pace') && !rival,
    offersContinue: hasSave,
    offersSameSeed: seed !== hostSeed(model) && !nextRival(model),
    offersTakeOver:
      isRunning(model) && screen.name === 'playing' && ai && !noAi && page.focus !== 'outside',
    offersSaveFile: saveSlot !== undefined,
    offersExport: hasSave || run.isExportable,
    announcement,
  };
}

export function liveOf(model: ReadonlyModel): Live {
  const { gameModule, run, person, viewer, link } = model;
  const { state } = shownSimulation(model);
  const { player, best, leads } = run.ledger;
  const { score, lives } = state;
  return {
    status: {
      score,
      lives,
      secondsLeft: secondsLeft(state),
      isCountingDown: isCountingDown(state),
      lead: run.race && run.purpose === 'run' ? score - run.race.simulation.state.score : undefined,
      saveTrouble: run.ledger.saveTrouble,
      player,
      best,
      leads,
      isMoving: isMoving(model),
    },
    watching: viewer && watchingOf(viewer),
    link: link && { canRace: raceableLink(model) !== undefined, fault: link.fault?.code },
    hud: gameModule.ui.hud.read(state),
    panel: openPanel(model),
    banner: isRunning(model) || viewer?.simulation ? bannerOf(model) : undefined,
    caption: captionOf(model),
    hints: isSteering(model) ? gameModule.hints(state, person.buttons.used, sizeOf(model)) : [],
  };
}

/** While this holds, nothing needs rendering. */
export function isSameLive(one: Live, other: Live): boolean {
  const partsOf = ({
    status,
    watching,
    link,
    hud,
    panel,
    banner,
    caption,
    hints,
  }: Live): object[] =>
    [status, watching, link, hud, panel, banner, caption, ...hints].map((part) => part ?? {});
  const [ones, others] = [partsOf(one), partsOf(other)];
  return ones.length === others.length && ones.every((part, at) => isSameFlat(part, others[at]));
}

function isSameFlat(one: object, other: object): boolean {
  const entries = Object.entries(one);
  return (
    entries.length === Object.keys(other).length &&
    entries.every(([name, value]) => value === Reflect.get(other, name))
  );
}

function watchingOf({ source, simulation, phase, speed, openedBy }: Viewer): Watching {
  const { timeline, fault } = source;
  const tick = simulation?.state.tick ?? 0;
  return {
    phase,
    tick,
    ticks: timeline?.replay.ticks ?? 0,
    speed,
    input: timeline?.inputAt(tick) ?? 0,
    marks: timeline?.marks.length ?? 0,
    canClose: openedBy === 'player',
    fault: fault?.code,
  };
}

function levelsFaultOf({ settings, translate }: ReadonlyModel): string | undefined {
  const error = settings.faultOf('levels');
  if (!(error instanceof LevelError)) return error?.message;
  return translate('fault', { ...error.values, cause: translate(error.label, error.values) });
}

function endingOf({ gameModule, run, translate }: ReadonlyModel): string | undefined {
  const { state } = run.simulation;
  if (state.reason === 'lives')
    return run.lastDeath && translateDeath(translate, run.lastDeath.cause);
  return state.over && !state.won ? gameModule.ui.leftOver?.(state, translate) : undefined;
}

/** A host's pilot may pass on a built-in thought, label and all, with a reason of its own. */
function captionOf(model: ReadonlyModel): Live['caption'] {
  const thought = shownThought(model);
  if (!thought) return undefined;
  const { ui } = model.gameModule;
  const { label, reason } = thought;
  const hasLabel = typeof label === 'string' && ui.labels[label] === reason;
  return {
    text: hasLabel ? model.translate(label) : reason,
    aside: ui.aside?.(thought, model.translate),
  };
}
