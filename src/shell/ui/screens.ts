/** What lies over the board in each phase. */
import { html, nothing, type TemplateResult } from 'lit';
import { PACES } from '../../core/game.js';
import type { Dispatch } from '../contract/intents.js';
import type { FrameContent } from '../contract/seam.js';
import type { Snapshot } from '../contract/snapshot.js';
import { choices, type Choice, type Fragment } from './button.js';
import { card } from './card.js';
import { bestLabel } from './hud.js';
import { GLYPHS } from './icons/glyphs.js';
import { keyCaps, moveCaps } from './key-caps.js';
import { replayFault } from './replay.js';
import { saveFileLink, savesSheet, saveTrouble } from './saves.js';
import { challenge, linkChoices, openReplayLink, raceResult, replayButtons } from './sharing.js';
import { helpSheet, questionSheet } from './sheets.js';

const PACE_LABELS = { standard: 'paceStandard', relaxed: 'paceRelaxed' };

function paceChoice({ offersPace, settings, say }: Snapshot, dispatch: Dispatch): Fragment {
  if (!offersPace) return nothing;
  return html`<div class="choice" role="group" aria-label=${say('pace')}>
    ${PACES.map(
      (pace) =>
        html`<button
          type="button"
          aria-pressed=${pace === settings.pace}
          @click=${() => dispatch({ type: 'choose', change: { name: 'pace', value: pace } })}
        >
          ${say(PACE_LABELS[pace])}
        </button>`,
    )}
  </div>`;
}

function controlsLine(snapshot: Snapshot): TemplateResult {
  const { cabinet, say } = snapshot;
  const action = cabinet.ui.actionIcon ? keyCaps(snapshot, ['action']) : [];
  return html`<p class="hint">
    ${moveCaps(snapshot)}<span>${say('move')}</span>
    ${action.length > 0 ? html`${action}<span>${say('action')}</span>` : nothing}
  </p>`;
}

/** Continue where there is a save, or else Play. */
function playChoice({ offersContinue, say }: Snapshot): Choice {
  return offersContinue
    ? [say('continue'), { type: 'continueSave' }, GLYPHS.play]
    : [say('play'), { type: 'play' }, GLYPHS.play];
}

function titleScreen(
  snapshot: Snapshot,
  dispatch: Dispatch,
  added: readonly FrameContent[],
): TemplateResult {
  const { cabinet, settings, say } = snapshot;
  const { ai, noAi } = settings;
  const watch: Choice = [say('watchAi'), { type: 'watchAi' }, GLYPHS.robot];
  const forPerson = [playChoice(snapshot)];
  if (snapshot.offersContinue) forPerson.push([say('newGame'), { type: 'play' }]);
  const usual = ai ? [watch, ...(noAi ? [] : forPerson)] : [...forPerson, !noAi && watch];
  const forLink = linkChoices(snapshot);
  const starts =
    forLink.length > 0 ? [...forLink, snapshot.toBeat !== undefined && usual[0]] : usual;
  return html`<div class="screen title roomy" data-menu>
    <div class="logo">
      <slot name="logo"><div role="img" aria-label=${say('title')}>${cabinet.ui.logo}</div></slot>
    </div>
    ${challenge(snapshot) ?? (say('goal') === say('title') ? nothing : html`<p class="goal">${say('goal')}</p>`)}
    ${added.map((each) => each.title)} ${choices(dispatch, ...starts)}
    <div class="options">
      ${openReplayLink(snapshot, dispatch)}${saveFileLink(snapshot, dispatch)}${paceChoice(snapshot, dispatch)}
    </div>
    ${snapshot.showsPads ? nothing : controlsLine(snapshot)}
    <slot name="title"></slot>
  </div>`;
}

function demoScreen(snapshot: Snapshot, dispatch: Dispatch): TemplateResult {
  return html`<div class="demo" data-menu>
    <b>${snapshot.say('demo')}</b>
    ${choices(dispatch, playChoice(snapshot))}
  </div>`;
}

function paceFact({ run, say }: Snapshot): TemplateResult {
  return html`<span>${say('pace')} <b>${say(PACE_LABELS[run.pace])}</b></span>`;
}

function pauseScreen(
  snapshot: Snapshot,
  dispatch: Dispatch,
  added: readonly FrameContent[],
): unknown {
  const { run, status, say } = snapshot;
  return card(
    'paused',
    status.saveTrouble ? 'roomy' : '',
    html`<p class="heading">${say('paused')}</p>
      <p class="facts">${paceFact(snapshot)}</p>
      ${added.map((each) => each.pause)}
      ${choices(dispatch, [say('resume'), { type: 'togglePause' }, GLYPHS.play], run.isDemo ? [say('play'), { type: 'play' }] : [say('restart'), { type: 'askRestart' }], [say('quit'), { type: 'askQuit' }])}
      ${saveTrouble(snapshot, dispatch)} ${saveFileLink(snapshot, dispatch)}`,
  );
}

/** A link's seed may be of any length, and would push the buttons off the card. */
const LONGEST_SHOWN_SEED = 64;

function shortSeed(seed: string): string {
  return seed.length > LONGEST_SHOWN_SEED ? `${seed.slice(0, LONGEST_SHOWN_SEED)}…` : seed;
}

const HEADINGS = { lives: 'gameOver', ended: 'gameOver', time: 'timeUp', won: 'won' };

function gameOverScreen(
  snapshot: Snapshot,
  dispatch: Dispatch,
  added: readonly FrameContent[],
): unknown {
  const { status, offersSameSeed, say } = snapshot;
  const { seed, stage, reason, setRecord, ending } = snapshot.run;
  return card(
    'over',
    'over roomy',
    html`<p class="heading">
        ${say(HEADINGS[reason ?? 'ended'])}
        ${ending ? html`<small class="ending">${ending}</small>` : nothing}
      </p>
      <p class="total"><span class="unseen">${say('score')} </span>${say(status.score)}</p>
      ${raceResult(snapshot)}
      ${setRecord ? html`<strong class="record">${say(status.player === 'ai' ? 'newAiRecord' : 'newRecord')}</strong>` : nothing}
      <p class="facts">
        ${setRecord ? nothing : html`<span>${bestLabel(snapshot)} <b>${say(status.best)}</b></span>`}
        <span>${say('stage')} <b>${say(stage)}</b></span>
        ${paceFact(snapshot)}
        <span>${say('seed')} <b class="seed">${shortSeed(seed)}</b></span>
      </p>
      ${added.map((each) => each.gameOver)}
      ${choices(dispatch, [say('newGame'), { type: 'playAgain', sameSeed: false }, GLYPHS.play], offersSameSeed && [say('sameSeed'), { type: 'playAgain', sameSeed: true }], [say('toTitle'), { type: 'stop' }])}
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
  help: helpSheet,
};

export function screen(
  snapshot: Snapshot,
  dispatch: Dispatch,
  added: readonly FrameContent[],
): unknown {
  const { screen: shown, watching } = snapshot;
  if (watching) return replayFault(snapshot, dispatch, watching);
  if (shown.name === 'saves') return savesSheet(snapshot, dispatch, shown.fault);
  if (shown.name === 'question') return questionSheet(snapshot, dispatch, shown.question);
  return SCREENS[shown.name](snapshot, dispatch, added);
}
