/** What lies over the board in each phase. */
import { html, nothing, type TemplateResult } from 'lit';
import { PACES } from '../../core/game.js';
import type { Dispatch } from '../contract/intents.js';
import type { Snapshot } from '../contract/snapshot.js';
import { button, type Fragment } from './button.js';
import { bestLabel } from './hud.js';
import { GLYPHS } from './icons/glyphs.js';
import { keyCaps, moveCaps } from './key-caps.js';
import { replayFault } from './replay.js';
import { saveFileLink, savesSheet, saveTrouble } from './saves.js';
import { challenge, linkButtons, openReplayLink, raceResult, replayButtons } from './sharing.js';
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
function playButton({ offersContinue, say }: Snapshot, dispatch: Dispatch): Fragment {
  return offersContinue
    ? button(say('continue'), dispatch, { type: 'continueSave' }, GLYPHS.play)
    : button(say('play'), dispatch, { type: 'play' }, GLYPHS.play);
}

function titleScreen(snapshot: Snapshot, dispatch: Dispatch): TemplateResult {
  const { cabinet, settings, say } = snapshot;
  const { ai, noAi } = settings;
  const watch = button(say('watchAi'), dispatch, { type: 'watchAi' }, GLYPHS.robot);
  const forPerson = [
    playButton(snapshot, dispatch),
    snapshot.offersContinue ? button(say('newGame'), dispatch, { type: 'play' }) : nothing,
  ];
  const usual = ai ? [watch, ...(noAi ? [] : forPerson)] : [...forPerson, noAi ? nothing : watch];
  const forLink = linkButtons(snapshot, dispatch);
  const starts = forLink.length > 0 ? [...forLink, usual[0]] : usual;
  return html`<div class="screen title roomy scrolls" data-menu>
    <div class="logo" role="img" aria-label=${say('title')}>${cabinet.ui.logo}</div>
    ${challenge(snapshot) ?? html`<p class="goal">${say('goal')}</p>`}
    <div class="buttons">${starts}</div>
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
    <div class="buttons">${playButton(snapshot, dispatch)}</div>
  </div>`;
}

function paceFact({ run, say }: Snapshot): TemplateResult {
  return html`<span>${say('pace')} <b>${say(PACE_LABELS[run.pace])}</b></span>`;
}

function pauseScreen(snapshot: Snapshot, dispatch: Dispatch): TemplateResult {
  const { run, status, say } = snapshot;
  return html`<div class="screen scrolls ${status.saveTrouble ? 'roomy' : ''}" data-menu>
    <div class="card">
      <p class="heading">${say('paused')}</p>
      <p class="facts">${paceFact(snapshot)}</p>
      <div class="buttons">
        ${button(say('resume'), dispatch, { type: 'togglePause' }, GLYPHS.play)}
        ${run.isDemo ? button(say('play'), dispatch, { type: 'play' }) : button(say('restart'), dispatch, { type: 'askRestart' })}
        ${button(say('quit'), dispatch, { type: 'askQuit' })}
      </div>
      ${saveTrouble(snapshot, dispatch)} ${saveFileLink(snapshot, dispatch)}
    </div>
  </div>`;
}

const HEADINGS = { lives: 'gameOver', ended: 'gameOver', time: 'timeUp', won: 'won' };

function gameOverScreen(snapshot: Snapshot, dispatch: Dispatch): TemplateResult {
  const { status, offersSameSeed, say } = snapshot;
  const { seed, stage, reason, setRecord, ending } = snapshot.run;
  return html`<div class="screen over roomy scrolls" data-menu>
    <div class="card">
      <p class="heading">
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
        <span>${say('seed')} <b class="seed">${seed}</b></span>
      </p>
      <div class="buttons">
        ${button(say('newGame'), dispatch, { type: 'playAgain', sameSeed: false }, GLYPHS.play)}
        ${offersSameSeed ? button(say('sameSeed'), dispatch, { type: 'playAgain', sameSeed: true }) : nothing}
        ${button(say('toTitle'), dispatch, { type: 'stop' })}
      </div>
      ${replayButtons(snapshot, dispatch)}
      <slot name="gameover"></slot>
    </div>
  </div>`;
}

const SCREENS = {
  title: titleScreen,
  demo: demoScreen,
  playing: (): Fragment => nothing,
  paused: pauseScreen,
  over: gameOverScreen,
  help: helpSheet,
};

export function screen(snapshot: Snapshot, dispatch: Dispatch): unknown {
  const { screen: shown, watching } = snapshot;
  if (watching) return replayFault(snapshot, dispatch, watching);
  if (shown.name === 'saves') return savesSheet(snapshot, dispatch, shown.fault);
  if (shown.name === 'question') return questionSheet(snapshot, dispatch, shown.question);
  return SCREENS[shown.name](snapshot, dispatch);
}
