/** Reads a model into what the templates show. */
import type { RunState } from '../../core/sim.js';
import { seconds } from '../../core/time.js';
import type { Banner } from '../contract/cabinet.js';
import { deathLabel } from '../contract/labels.js';
import type { Live, Snapshot } from '../contract/snapshot.js';
import {
  aiHasControls,
  countIn,
  exportableRun,
  hostSeed,
  isMoving,
  isRunning,
  isSteering,
  keysOf,
  nextSaveSlot,
  openPanel,
  phaseOf,
  shownThought,
  showsPads,
  type ReadonlyModel,
} from './model.js';
import { isCountingDown, isRound, secondsLeft } from './rounds.js';
import { isHeld } from './screens.js';

const CAUSE_SHOWN = seconds(2.5);

export function snapshotOf(model: ReadonlyModel): Snapshot {
  const { cabinet, screen, settings, say, run, page, announcement } = model;
  const { seed, pace, stage, reason } = run.match.state;
  const { ai, noAi } = settings.values;
  const hasSave = screen.name !== 'playing' && nextSaveSlot(model)?.text !== undefined;
  return {
    ...liveOf(model),
    cabinet,
    screen,
    phase: phaseOf(model),
    settings: settings.values,
    say,
    keys: keysOf(model),
    run: {
      seed,
      pace,
      stage,
      reason,
      isDemo: run.purpose === 'demo',
      setRecord: run.ledger.setRecord,
      ending: endingOf(model),
    },
    isSteering: isSteering(model),
    aiHasControls: aiHasControls(model),
    isHeld: isHeld(screen),
    showsPads: showsPads(model),
    fullscreen: page.fullscreen,
    offersPace: !settings.isSetByHost('pace'),
    offersContinue: hasSave,
    offersSameSeed: seed !== hostSeed(model),
    offersTakeOver: screen.name === 'playing' && ai && !noAi && page.focus !== 'outside',
    offersSaveFile: cabinet.saves !== undefined && !isRound(settings.values, cabinet.sim),
    offersExport: hasSave || exportableRun(model) !== undefined,
    announcement,
  };
}

export function liveOf(model: ReadonlyModel): Live {
  const { cabinet, run, person } = model;
  const { state } = run.match;
  const { player, best, leads } = run.ledger;
  const { score, lives } = state;
  return {
    status: {
      score,
      lives,
      secondsLeft: secondsLeft(state),
      isCountingDown: isCountingDown(state),
      saveTrouble: run.ledger.saveTrouble,
      player,
      best,
      leads,
      isMoving: isMoving(model),
    },
    hud: cabinet.ui.hud.read(state),
    panel: openPanel(model),
    banner: isRunning(model) ? bannerOf(model) : undefined,
    caption: captionOf(model),
    hints: isSteering(model) ? cabinet.hints(state, person.buttons.used) : [],
  };
}

/** While this holds, nothing needs rendering. */
export function isSameLive(one: Live, other: Live): boolean {
  const partsOf = ({ status, hud, panel, banner, caption, hints }: Live): object[] =>
    [status, hud, panel, banner, caption, ...hints].map((part) => part ?? {});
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

function endingOf({ cabinet, run, say }: ReadonlyModel): string | undefined {
  const { state } = run.match;
  if (state.reason === 'lives') return run.lastDeath && say(deathLabel(run.lastDeath.cause));
  return state.over && !state.won ? cabinet.ui.leftOver?.(state, say) : undefined;
}

/** The game's own message, unless that is a mere tip and a life has just been lost. */
function bannerOf(model: ReadonlyModel): Banner | undefined {
  const { cabinet, run, say } = model;
  const { match, lastDeath } = run;
  const awayFromHero = (state: RunState): Banner['edge'] =>
    cabinet.ui.isHeroHigh?.(state) ? 'bottom' : 'top';
  const count = countIn(model);
  if (count > 0) {
    const edge = awayFromHero(match.state);
    return { text: say('yourTurn'), detail: say(count), kind: 'count-in', edge };
  }
  const own = cabinet.ui.banner(match.state, say);
  if (own && own.kind !== 'tip') return own;
  if (lastDeath && match.state.tick - lastDeath.before.tick < CAUSE_SHOWN) {
    const edge = awayFromHero(lastDeath.before);
    return { text: say(deathLabel(lastDeath.cause)), kind: 'cause', edge };
  }
  return isSteering(model) ? own : undefined;
}

/** A host's pilot may pass on a built-in thought, label and all, with a reason of its own. */
function captionOf(model: ReadonlyModel): Live['caption'] {
  const thought = shownThought(model);
  if (!thought) return undefined;
  const { ui } = model.cabinet;
  const { label, reason } = thought;
  const hasLabel = typeof label === 'string' && ui.labels[label] === reason;
  return { text: hasLabel ? model.say(label) : reason, aside: ui.aside?.(thought, model.say) };
}
