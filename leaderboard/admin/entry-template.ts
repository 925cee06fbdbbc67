/** One run, with what can be done to it. */
import { html, nothing, type TemplateResult } from 'lit';
import type { AdminEntry } from '../src/admin-answers.js';
import type { Action } from './client.js';
import { button, numberOf, timeOf, typed } from './parts.js';
import type { AdminState, View } from './state.js';

function durationOf(seconds: number): string {
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

function marksOf({ status, reason, isChecked, isPlayerBanned }: AdminEntry): string[] {
  return [
    status !== 'shown' && status !== 'banned' && status,
    status === 'shown' && reason && 'approved',
    status === 'shown' && !isChecked && 'not checked yet',
    isPlayerBanned && 'banned',
  ].filter((mark): mark is string => Boolean(mark));
}

export function summary(entry: AdminEntry): TemplateResult {
  return html`<div class="summary">
    ${entry.rank ? html`<span class="rank">${entry.rank}</span>` : nothing}
    <strong class="name">${typed(entry.name)}</strong>
    ${marksOf(entry).map((mark) => html`<span class="mark" data-mark=${mark}>${mark}</span>`)}
    <span class="score">${numberOf(entry.score)}</span>
  </div>`;
}

export function reasonOf({ reason }: AdminEntry): TemplateResult | typeof nothing {
  return reason ? html`<p class="reason">${reason}</p>` : nothing;
}

/** The buttons that decide whether the run is on the board. */
export function verdicts(state: AdminState, entry: AdminEntry): TemplateResult {
  const { id, name, status, isPlayerBanned } = entry;
  const act = (action: Action) => () => state.act(action, id, name);
  const isUndecided = status === 'held' || status === 'waiting';
  return html`${isUndecided && !isPlayerBanned ? button('Approve', act('approve'), 'good') : nothing}
  ${status === 'hidden' ? button('Show', act('show')) : button('Hide', act('hide'))}`;
}

export function entryRow(state: AdminState, view: View, entry: AdminEntry): TemplateResult {
  const { player, name, contact, realSeconds } = entry;
  const board = view.boards.find((each) => each.name === entry.board);
  const facts = [
    view.search && `${entry.board}, ${entry.period}`,
    timeOf(entry.time),
    realSeconds !== null && `sent ${durationOf(realSeconds)} after its ticket`,
  ];
  return html`<li class="entry">
    ${summary(entry)} ${reasonOf(entry)}
    <div class="facts">
      ${contact ? html`<p class="contact">${typed(contact)}</p>` : nothing}
      <p>${facts.filter(Boolean).join(' · ')}</p>
      <p class="ids" translate="no"><span>${entry.id}</span> <span>${player}</span></p>
    </div>
    <div class="buttons" role="group" aria-label=${name}>
      ${board?.canWatch ? button('Watch', () => state.watch(entry, board.game)) : nothing}
      ${verdicts(state, entry)} ${button('Save replay', () => state.saveReplay(entry))}
      ${
        entry.isPlayerBanned
          ? button('Unban', () => state.act('unban', player, name))
          : button('Ban', () => state.act('ban', player, name), 'bad')
      }
      ${button('Erase', () => state.askToErase(entry), 'bad')}
    </div>
  </li>`;
}
