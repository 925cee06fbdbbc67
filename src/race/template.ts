/** The bar above the lanes, and what lies over them in each phase. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Rival } from '../core/game.js';
import { TICKS_PER_SECOND } from '../core/time.js';
import type { Translate } from '../shell/contract/labels.js';
import { GLYPHS } from '../shell/ui/icons/glyphs.js';
import { keyCaps, MOVES } from '../shell/ui/key-caps.js';
import type { Commands } from './controls.js';
import type { Fault } from './lineup.js';
import { button, clock, countOf, leadBar, minutes, nameOf, podium, tool } from './parts.js';
import { scoreOf, type Race, type Runner } from './race.js';
import type { Session } from './session.js';

const SKILLS: readonly Rival[] = ['rookie', 'basic', 'expert'];

export interface View {
  session: Session;
  fault: Fault | undefined;
  translate: Translate;
  announcement: string;
  commands: Commands & {
    stop(): void;
    seek(tick: number): void;
    chooseSkill(runner: Runner, skill: Rival): void;
  };
}

function leads(race: Race, { translate }: View): TemplateResult {
  const [first, second] = race.ranked;
  const shares = race.runners.map((runner) => ({
    ...runner,
    score: scoreOf(runner),
    isLeader: runner === first.runner && second.rank > 1,
  }));
  return leadBar(shares, translate);
}

function bar(race: Race, view: View): TemplateResult {
  const { translate, commands } = view;
  const isPaused = race.phase === 'paused';
  const { isMuted } = race.lead;
  return html`<div class="bar">
    ${clock(race.secondsLeft, translate)} ${leads(race, view)}
    ${race.isUnderWay ? tool(translate(isPaused ? 'resume' : 'pause'), isPaused ? GLYPHS.play : GLYPHS.pause, commands.togglePause) : nothing}
    ${tool(translate('mute'), isMuted ? GLYPHS.muted : GLYPHS.sound, commands.toggleMute, isMuted)}
  </div>`;
}

function timeline(race: Race, { translate, commands }: View): TemplateResult {
  return html`<input
    type="range"
    max=${race.ticks}
    aria-label=${translate('timeline')}
    aria-valuetext=${minutes(Math.floor(race.tick / TICKS_PER_SECOND))}
    .value=${String(race.tick)}
    @input=${(event: Event) => commands.seek((event.target as HTMLInputElement).valueAsNumber)}
  />`;
}

function controlsOf(runner: Runner, race: Race, { session, translate }: View): unknown {
  const seat = race.people.indexOf(runner);
  if (session.joined.has(runner)) return html`<b class="ready">${translate('ready')}</b>`;
  if (seat > 1) return translate('gamepad', { number: seat - 1 });
  const bound = { translate, keys: runner.keys ?? runner.racer.keys };
  return html`<span class="caps"
    >${keyCaps(bound, MOVES)}${runner.racer.hasAction ? keyCaps(bound, ['action']) : nothing}</span
  >`;
}

function skillsOf(runner: Runner, { translate, commands }: View): TemplateResult {
  const buttons = SKILLS.map(
    (skill) =>
      html`<button
        type="button"
        aria-pressed=${skill === runner.skill}
        @click=${() => commands.chooseSkill(runner, skill)}
      >
        ${translate(`${skill}Skill`)}
      </button>`,
  );
  return html`<span
    class="skills"
    role="group"
    aria-label=${translate('skillOf', { name: runner.name })}
    >${buttons}</span
  >`;
}

function titleCard(race: Race, view: View): TemplateResult {
  const { translate, commands } = view;
  const rows = race.runners.map(
    (runner) =>
      html`<li>
        ${nameOf(runner)}
        ${runner.racer.kind === 'person' ? controlsOf(runner, race, view) : runner.skill ? skillsOf(runner, view) : nothing}
      </li>`,
  );
  return html`<p class="heading">
      <small>${race.runners[0].racer.title}</small>${translate('title')}
    </p>
    <p class="note">${translate('goal', { seconds: race.secondsLeft })}</p>
    <ul class="racers">
      ${rows}
    </ul>
    ${race.people.length > 1 ? html`<p class="note join">${translate('join')}</p>` : nothing}
    <p class="buttons">${button(translate('start'), commands.start, true)}</p>`;
}

function pauseCard({ translate, commands }: View): TemplateResult {
  return html`<p class="heading">${translate('paused')}</p>
    <p class="buttons">
      ${button(translate('resume'), commands.togglePause, true)}${button(translate('quit'), commands.stop)}
    </p>`;
}

export function resultOf(race: Race, translate: Translate): string {
  const [{ name }, second] = race.ranked;
  return second.rank > 1 ? translate('winner', { name }) : translate('tie');
}

function podiumCard(race: Race, { session, translate, commands }: View): TemplateResult {
  const hasTally = race.runners.some((runner) => session.winsOf(runner) > 0);
  const steps = race.ranked.map(({ runner, ...standing }) => ({
    ...standing,
    colour: runner.colour,
    above: runner.dropped ? translate('droppedOut') : undefined,
    below: hasTally ? translate('wins', { count: session.winsOf(runner) }) : undefined,
  }));
  return html`<p class="heading">${resultOf(race, translate)}</p>
    ${podium(steps, translate)}
    <p class="buttons">
      ${button(translate('rematch'), commands.rematch, true)}${button(translate('toTitle'), commands.stop)}
    </p>`;
}

function screen(race: Race, view: View): unknown {
  const { phase } = race;
  if (phase === 'count') return countOf(race.count);
  // Whoever pauses replays wants to see them.
  if (phase === 'running' || (phase === 'paused' && race.isRecorded)) return nothing;
  const content =
    phase === 'title'
      ? titleCard(race, view)
      : phase === 'paused'
        ? pauseCard(view)
        : podiumCard(race, view);
  return keyed(
    phase,
    html`<div class="screen"><div class="card" part="card">${content}</div></div>`,
  );
}

export function raceFrame(view: View, lanes: number): TemplateResult {
  const { session, fault, translate, announcement } = view;
  const { race } = session;
  const main = race?.people[0] ? `main-${race.runners.indexOf(race.people[0]) + 1} has-main` : '';
  return html`<div
    class="frame ${race?.phase ?? ''} ${race?.isEnding ? 'ending' : ''}"
    tabindex=${race ? 0 : nothing}
    role=${race ? 'application' : 'group'}
    aria-label=${translate('title')}
  >
    ${fault ? html`<p class="fault" role="alert">${translate(fault.label, fault.values)}</p>` : nothing}
    ${race ? bar(race, view) : nothing}
    <div class="track">
      <slot
        class="${main} ${race?.people.length === 1 ? 'alone' : ''}"
        .style=${`--_lanes:${lanes}`}
        data-lanes=${lanes}
      ></slot>
      ${race ? screen(race, view) : nothing}
    </div>
    ${race?.isRecorded && race.phase !== 'title' ? timeline(race, view) : nothing}
    <p class="unseen" role="status">${announcement}</p>
  </div>`;
}
