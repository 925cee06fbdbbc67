/** What lies over the board in each phase. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Dispatch } from '../contract/intents.js';
import type { FrameContent } from '../contract/seam.js';
import type { Snapshot } from '../contract/snapshot.js';
import { card, choices, type Choice, type Fragment } from './button.js';
import { bestLabel } from './hud.js';
import { GLYPHS } from './icons/glyphs.js';
import { keyCaps, moveCaps } from './key-caps.js';
import { medalLines, medalsDialog, practiceChoice, streakFact } from './medals.js';
import {
  hasPaceBehindMore,
  moreDialog,
  PACE_LABELS,
  paceChoice,
  titleLink,
  watchAiChoice,
} from './more.js';
import { replayFault } from './replay.js';
import { saveFileLink, savesDialog, saveTrouble } from './saves.js';
import { seatingChoice, seatKeys, seatShares } from './seats.js';
import { challenge, linkChoices, raceResult, replayButtons, shareDialog } from './sharing.js';
import { helpDialog, questionDialog } from './dialogs.js';

function controlsLine(snapshot: Snapshot): TemplateResult {
  const { gameModule, translate } = snapshot;
  if (snapshot.seating === 'pair') return seatKeys(snapshot);
  const action = gameModule.ui.actionIcon ? keyCaps(snapshot, ['action']) : [];
  const canSteer = gameModule.controls.createSteering && !snapshot.settings.noPointer;
  const mouse = html`<kbd class="mouse" role="img" aria-label=${translate('mouse')}
    >${GLYPHS.mouse}</kbd
  >`;
  const move = html`${canSteer ? mouse : nothing}${moveCaps(snapshot)}<span
      >${translate('move')}</span
    >`;
  return html`<p class="hint">
    ${gameModule.controls.isActionOnly ? nothing : move}
    ${action.length > 0 ? html`${action}<span>${translate('action')}</span>` : nothing}
  </p>`;
}

/** Continue where there is a save, or else Play. */
function playChoice({ offersContinue, translate }: Snapshot): Choice {
  return offersContinue
    ? [translate('continue'), { type: 'continueSave' }, GLYPHS.play]
    : [translate('play'), { type: 'play' }, GLYPHS.play];
}

function raceBestChoice({ offersRaceBest, translate }: Snapshot): Choice | false {
  return offersRaceBest && [translate('raceBest'), { type: 'raceBest' }, GLYPHS.flag];
}

function goalLine(snapshot: Snapshot): Fragment {
  const { translate, progress } = snapshot;
  if (progress?.streak) return html`<p class="challenge">${streakFact(snapshot)}</p>`;
  return translate('goal') === translate('title')
    ? nothing
    : html`<p class="goal">${translate('goal')}</p>`;
}

function titleScreen(
  snapshot: Snapshot,
  dispatch: Dispatch,
  added: readonly FrameContent[],
): TemplateResult {
  const { gameModule, settings, translate } = snapshot;
  const { ai, noAi } = settings;
  const watch = watchAiChoice(snapshot);
  const forPerson = [playChoice(snapshot)];
  if (snapshot.offersContinue) forPerson.push([translate('newGame'), { type: 'play' }]);
  const usual = ai
    ? [watch, ...(noAi ? [] : forPerson)]
    : [...forPerson, raceBestChoice(snapshot) || (!noAi && watch)];
  const forLink = linkChoices(snapshot);
  const starts =
    forLink.length > 0 ? [...forLink, snapshot.toBeat !== undefined && usual[0]] : usual;
  return html`<div class="screen title roomy" data-menu>
    <div class="logo">
      <slot name="logo"
        ><div role="img" aria-label=${translate('title')}>${gameModule.ui.logo}</div></slot
      >
    </div>
    ${challenge(snapshot) ?? goalLine(snapshot)} ${added.map((each) => each.title)}
    ${choices(dispatch, ...starts)}
    <div class="options">
      ${snapshot.seatings.length > 1 ? seatingChoice(snapshot, dispatch) : nothing}
      ${hasPaceBehindMore(snapshot) ? nothing : paceChoice(snapshot, dispatch)}
      ${titleLink(snapshot, dispatch)}
    </div>
    ${snapshot.showsPads ? nothing : controlsLine(snapshot)}
    <slot name="title"></slot>
  </div>`;
}

function demoScreen(snapshot: Snapshot, dispatch: Dispatch): TemplateResult {
  return html`<div class="demo" data-menu>
    <b>${snapshot.translate('demo')}</b>
    ${choices(dispatch, playChoice(snapshot))}
  </div>`;
}

function paceFact({ run, translate }: Snapshot): TemplateResult {
  return html`<span>${translate('pace')} <b>${translate(PACE_LABELS[run.pace])}</b></span>`;
}

function pauseScreen(
  snapshot: Snapshot,
  dispatch: Dispatch,
  added: readonly FrameContent[],
): unknown {
  const { run, status, translate } = snapshot;
  return card(
    'paused',
    status.saveTrouble ? 'roomy' : '',
    html`<p class="heading">${translate('paused')}</p>
      <p class="facts">${paceFact(snapshot)}</p>
      ${added.map((each) => each.pause)}
      ${choices(dispatch, [translate('resume'), { type: 'togglePause' }, GLYPHS.play], run.isDemo ? [translate('play'), { type: 'play' }] : [translate('restart'), { type: 'askRestart' }], [translate('quit'), { type: 'askQuit' }])}
      ${saveTrouble(snapshot, dispatch)} ${saveFileLink(snapshot, dispatch)}`,
  );
}

const HEADINGS = { lives: 'gameOver', ended: 'gameOver', time: 'timeUp', won: 'won' };

function gameOverScreen(
  snapshot: Snapshot,
  dispatch: Dispatch,
  added: readonly FrameContent[],
): unknown {
  const { status, translate } = snapshot;
  const { stage, reason, setRecord, ending, sharesAs, practiceStage } = snapshot.run;
  const toTitle: Choice | false = sharesAs.length === 0 && [translate('toTitle'), { type: 'stop' }];
  const best = html`<span>${bestLabel(snapshot)} <b>${translate(status.best)}</b></span>`;
  return card(
    'over',
    'over roomy',
    html`<p class="heading">
        ${translate(HEADINGS[reason ?? 'ended'])}
        ${ending ? html`<small class="ending">${ending}</small>` : nothing}
      </p>
      <p class="total">
        <span class="unseen">${translate('score')} </span>${translate(status.score)}
      </p>
      ${seatShares(snapshot)} ${raceResult(snapshot)}
      ${setRecord ? html`<strong class="record">${translate(status.player === 'ai' ? 'newAiRecord' : 'newRecord')}</strong>` : nothing}
      <p class="facts">
        ${practiceStage ? html`<span>${translate('practice')}</span>` : setRecord ? nothing : best}
        <span>${translate('stage')} <b>${translate(stage)}</b></span>
        ${paceFact(snapshot)} ${streakFact(snapshot)}
      </p>
      ${medalLines(snapshot)} ${added.map((each) => each.gameOver)}
      ${choices(dispatch, [translate('newGame'), { type: 'playAgain', sameSeed: false }, GLYPHS.play], practiceChoice(snapshot) || raceBestChoice(snapshot) || toTitle)}
      ${replayButtons(snapshot, dispatch)}
      <slot name="gameover"></slot>`,
  );
}

const SCREENS = {
  title: titleScreen,
  demo: demoScreen,
  playing: (): Fragment => nothing,
  paused: pauseScreen,
  over: gameOverScreen,
  help: helpDialog,
  more: moreDialog,
  medals: medalsDialog,
};

export function screen(
  snapshot: Snapshot,
  dispatch: Dispatch,
  added: readonly FrameContent[],
): unknown {
  const { screen: shown, replayStatus } = snapshot;
  if (shown.name === 'share') return shareDialog(snapshot, dispatch, shown.copy);
  if (replayStatus) return replayFault(snapshot, dispatch, replayStatus);
  if (shown.name === 'saves') return savesDialog(snapshot, dispatch, shown.fault);
  if (shown.name === 'question') return questionDialog(snapshot, dispatch, shown.question);
  return SCREENS[shown.name](snapshot, dispatch, added);
}
