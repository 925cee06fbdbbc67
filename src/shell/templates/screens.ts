import { html, nothing, type TemplateResult } from 'lit/html.js';
import { PACES } from '../../core/game.js';
import type { Question } from '../commands.js';
import { GLYPHS } from '../icons/glyphs.js';
import { deathLabel } from '../labels.js';
import { button, type Fragment } from './button.js';
import type { Context } from './context.js';
import { helpSheet } from './help.js';
import { bestLabel } from './hud.js';
import { keyCaps } from './key-caps.js';

function paceChoice({ settings, commands, say }: Context): Fragment {
  if (settings.isSetByHost('pace')) return nothing;
  return html`<div class="choice" role="group" aria-label=${say('pace')}>
    ${PACES.map(
      (pace) =>
        html`<button
          type="button"
          aria-pressed=${pace === settings.values.pace}
          @click=${() => commands.setPace(pace)}
        >
          ${say(pace === 'relaxed' ? 'paceRelaxed' : 'paceStandard')}
        </button>`,
    )}
  </div>`;
}

function controlsLine(context: Context): TemplateResult {
  const { cabinet, say } = context;
  const action = cabinet.ui.actionIcon ? keyCaps(context, ['action']) : [];
  return html`<p class="hint">
    ${cabinet.controls.pad.moveCaps(context)}<span>${say('move')}</span>
    ${action.length > 0 ? html`${action}<span>${say('action')}</span>` : nothing}
  </p>`;
}

/** Continue where there is a save, or else Play. */
function playButton({ machine, commands, say }: Context): Fragment {
  return machine.nextSaveSlot?.holdsAnother
    ? button(say('continue'), () => commands.continueSave(), GLYPHS.play)
    : button(say('play'), () => commands.play(), GLYPHS.play);
}

function titleScreen(context: Context): TemplateResult {
  const { cabinet, settings, commands, say } = context;
  const { ai, noAi } = settings.values;
  const watch = button(say('watchAi'), () => commands.watchAi(), GLYPHS.robot);
  const hasSave = context.machine.nextSaveSlot?.holdsAnother;
  const forPerson = [
    playButton(context),
    hasSave ? button(say('newGame'), () => commands.play()) : nothing,
  ];
  const starts = ai ? [watch, ...(noAi ? [] : forPerson)] : [...forPerson, noAi ? nothing : watch];
  return html`<div class="screen title roomy menu scrolls">
    <div class="logo" role="img" aria-label=${say('title')}>${cabinet.ui.logo}</div>
    <p class="goal">${say('goal')}</p>
    <div class="buttons">${starts}</div>
    ${paceChoice(context)} ${context.touch ? nothing : controlsLine(context)}
    <slot name="title"></slot>
  </div>`;
}

function demoScreen(context: Context): TemplateResult {
  return html`<div class="demo menu">
    <b>${context.say('demo')}</b>
    <div class="buttons">${playButton(context)}</div>
  </div>`;
}

function pauseScreen({ machine, commands, say }: Context): TemplateResult {
  const { personal, saveSlot } = machine.match;
  return html`<div class="screen menu scrolls">
    <div class="card">
      <p class="heading">${say('paused')}</p>
      <div class="buttons">
        ${button(say('resume'), () => commands.togglePause(), GLYPHS.play)}
        ${machine.match.isDemo ? button(say('play'), () => commands.play()) : button(say('restart'), () => commands.leave('restart'))}
        ${button(say('quit'), () => commands.leave('quit'))}
        ${personal && saveSlot?.holdsAnother ? button(say('saveOver'), () => commands.saveOver()) : nothing}
      </div>
    </div>
  </div>`;
}

/** For each question, the labels of its text and of its yes. */
const QUESTIONS = {
  restart: ['confirmRestart', 'restart'],
  quit: ['confirmQuit', 'quit'],
  replace: ['confirmReplace', 'newGame'],
};

function question({ commands, say }: Context, asked: Question): TemplateResult {
  const [text, yes] = QUESTIONS[asked].map((label) => say(label));
  return html`<div class="screen menu scrolls">
    <div class="card">
      <p class="question" role="alert">${text}</p>
      <div class="buttons">
        ${button(yes, () => commands.confirm())}
        ${button(say('cancel'), () => commands.closeSheet())}
      </div>
    </div>
  </div>`;
}

function gameOverScreen(context: Context): TemplateResult {
  const { machine, settings, commands, say } = context;
  const { state, best, setRecord, lastDeath } = machine.match;
  const cause = !state.won && lastDeath && say(deathLabel(lastDeath.cause));
  return html`<div class="screen over roomy menu scrolls">
    <div class="card">
      <p class="heading">
        ${say(state.won ? 'won' : 'gameOver')}
        ${cause ? html`<small class="ending">${cause}</small>` : nothing}
      </p>
      <p class="total"><span class="unseen">${say('score')} </span>${say(state.score)}</p>
      ${setRecord ? html`<strong class="record">${say('newRecord')}</strong>` : nothing}
      <p class="facts">
        ${setRecord ? nothing : html`<span>${bestLabel(context)} <b>${say(best)}</b></span>`}
        <span>${say('stage')} <b>${say(state.stage)}</b></span>
        <span>${say('seed')} <b class="seed">${state.seed}</b></span>
      </p>
      <div class="buttons">
        ${button(say('newGame'), () => commands.playAgain(false), GLYPHS.play)}
        ${settings.values.seed === state.seed ? nothing : button(say('sameSeed'), () => commands.playAgain(true))}
      </div>
      <slot name="gameover"></slot>
    </div>
  </div>`;
}

const SCREENS = { title: titleScreen, demo: demoScreen, paused: pauseScreen, over: gameOverScreen };

/** Whatever lies over the board in this phase. */
export function screen(context: Context): Fragment {
  const { sheet } = context.commands;
  const { phase } = context.machine;
  if (sheet) return sheet === 'help' ? helpSheet(context) : question(context, sheet);
  return phase === 'playing' ? nothing : SCREENS[phase](context);
}
