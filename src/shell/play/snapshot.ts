/** Reads a model into what the templates show. */
import { LevelError } from '../../core/level-faults.js';
import { translateDeath } from '../contract/labels.js';
import type { FrameValues, Snapshot } from '../contract/snapshot.js';
import { challengeOfLink, faultOfLink, notesOfLink } from './links.js';
import type { ReadonlyModel } from './model.js';
import { bestRunOf, progressViewOf } from './progress.js';
import { isCountingDown, secondsLeft } from './rounds.js';
import {
  deviceOf,
  hostSeed,
  keysOf,
  nextChallenge,
  nextSaveSlot,
  openPanel,
  phaseOf,
  playableLink,
  practiceStageOf,
  seatingsOf,
  shownThought,
  showsPads,
  sizeOf,
  takesPointer,
} from './selectors.js';
import { messageOf } from './share-commands.js';

export function snapshotOf(model: ReadonlyModel): Snapshot {
  const { gameModule, screen, settings, translate, run, mode, page, announcement } = model;
  const { seed, pace, stage, reason } = run.state;
  const { ai, noAi, share } = settings.values;
  const replay = phaseOf(model) === 'over' ? run.exportReplay() : null;
  const offered = phaseOf(model) === 'title' ? challengeOfLink(model.link) : undefined;
  const ghost = offered ? offered.ghost : run.race?.timeline;
  const best = bestRunOf(model);
  const practiceStage = practiceStageOf(model);
  const saveSlot = nextSaveSlot(model);
  const hasSave = screen.name !== 'playing' && saveSlot?.text !== undefined;
  return {
    ...frameValuesOf(model),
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
      setRecord: run.record.isNew,
      practiceStage,
      ending: endingOf(model),
      hasReplay: replay !== null,
      sharesAs: (share && replay && messageOf(model)?.ways) || [],
    },
    progress: progressViewOf(model),
    lane: mode.lane,
    message: screen.name === 'share' ? messageOf(model) : undefined,
    marks: mode.replay?.timeline?.marks ?? [],
    toBeat: ghost?.replay.score,
    levelsFault: levelsFaultOf(model),
    isSteering: mode.isSteering,
    aiHasControls: mode.aiHasControls,
    isHeld: mode.isHeld,
    showsPads: showsPads(model),
    device: deviceOf(model),
    takesPointer: takesPointer(model) && run.pointer !== undefined,
    size: sizeOf(model),
    skin: page.skin,
    fullscreen: page.fullscreen,
    seating: run.seating,
    seatings: offered || ghost ? [] : seatingsOf(model),
    offersPace: !settings.isSetByHost('pace') && !offered && !ghost,
    offersContinue: hasSave,
    offersSameSeed: seed !== hostSeed(model) && !nextChallenge(model) && !practiceStage,
    // Straight after a best run, the room on the card goes to watching and sharing it.
    offersRaceBest: best !== undefined && !(share && best === replay),
    offersTakeOver:
      mode.aiHasControls &&
      !mode.lane &&
      screen.name === 'playing' &&
      ai &&
      !noAi &&
      page.focus !== 'outside',
    offersSaveFile: saveSlot !== undefined,
    offersExport: hasSave || run.isExportable,
    announcement,
  };
}

export function frameValuesOf(model: ReadonlyModel): FrameValues {
  const { gameModule, run, people, mode, link } = model;
  const { state } = mode.simulation;
  const { best, leads } = run.record;
  const { score, lives } = state;
  return {
    status: {
      score,
      lives,
      secondsLeft: secondsLeft(state),
      isCountingDown: isCountingDown(state),
      lead: run.race && run.purpose === 'run' ? score - run.race.simulation.state.score : undefined,
      newMedal: mode.isSteering ? run.progress.noticeAt(state.tick) : undefined,
      saveTrouble: run.save.trouble,
      player: run.player,
      best,
      leads,
      isMoving: mode.isMoving,
    },
    replayStatus: mode.replayStatus,
    link: link && {
      ...notesOfLink(link),
      canRace: playableLink(model) !== undefined,
      fault: faultOfLink(link),
    },
    hud: gameModule.ui.hud.read(state),
    panel: openPanel(model),
    banner: mode.banner,
    caption: captionOf(model),
    hints: mode.isSteering ? gameModule.hints(state, people[0].buttons.used, sizeOf(model)) : [],
    seats:
      state.players > 1
        ? gameModule.ui.seats!(state).map(({ score, lives }) => ({ score, lives }))
        : [],
  };
}

/** While this holds, nothing needs rendering. */
export function isSameFrame(one: FrameValues, other: FrameValues): boolean {
  const partsOf = ({
    status,
    replayStatus,
    link,
    hud,
    panel,
    banner,
    caption,
    hints,
    seats,
  }: FrameValues): object[] =>
    [status, replayStatus, link, hud, panel, banner, caption, ...hints, ...seats].map(
      (part) => part ?? {},
    );
  const [ones, others] = [partsOf(one), partsOf(other)];
  return (
    ones.length === others.length && ones.every((part, at) => isShallowEqual(part, others[at]))
  );
}

function isShallowEqual(one: object, other: object): boolean {
  const entries = Object.entries(one);
  return (
    entries.length === Object.keys(other).length &&
    entries.every(([name, value]) => value === Reflect.get(other, name))
  );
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
function captionOf(model: ReadonlyModel): FrameValues['caption'] {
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
