import { html, nothing, type TemplateResult } from 'lit';
import type { Translate } from '../shell/contract/labels.js';
import { GLYPHS } from '../shell/ui/icons/glyphs.js';
import type { BoardView, Note, Row } from './board.js';
import { scoreEntry, type FormControls } from './form.js';

type Fragment = TemplateResult | typeof nothing;

/** What the template needs beside the view. */
export interface Controls extends FormControls {
  /** The game-over card is showing the form and the notes. */
  hasCard: boolean;
  canOpenReplays: boolean;
  canRace: boolean;
  /** Whose replay is on the board. */
  watched: string | undefined;
  isReplayMissing: boolean;
  open(row: Row, how: 'watch' | 'race'): void;
  stopWatching(): void;
  retry(): void;
}

const MINUTES_IN = { day: 24 * 60, hour: 60, minute: 1 };

function fromNow(milliseconds: number, language: string): string {
  const minutes = Math.max(Math.ceil(milliseconds / 60_000), 1);
  const unit =
    (['day', 'hour'] as const).find((each) => minutes >= 2 * MINUTES_IN[each]) ?? 'minute';
  return new Intl.RelativeTimeFormat([language, 'en']).format(
    Math.floor(minutes / MINUTES_IN[unit]),
    unit,
  );
}

function heading(
  { title, total, next, ending }: BoardView,
  { translate }: Controls,
): TemplateResult {
  const facts = [
    title === 'hallTitle' && translate('hallNote'),
    total && translate('players', { total }),
    next && translate(next.label, { when: fromNow(next.after, translate.languageOf(next.label)) }),
    ending && translate(ending.isFinal ? 'ended' : 'notFinal'),
  ];
  return html`<div class="head">
    <p class="title" id="title">${translate(title)}</p>
    <p class="facts">${facts.filter(Boolean).join(' · ')}</p>
  </div>`;
}

function replayButtons(row: Row, { translate, open, canRace }: Controls): TemplateResult[] {
  return (['watch', 'race'] as const).map((how) => {
    const isOff = how === 'race' && !canRace;
    return html`<button
      part="button"
      type="button"
      aria-label="${translate(how)}: ${row.name}"
      title=${translate(isOff ? 'raceLater' : how)}
      ?disabled=${isOff}
      @click=${() => open(row, how)}
    >
      ${how === 'watch' ? GLYPHS.eye : GLYPHS.flag}<span>${translate(how)}</span>
    </button>`;
  });
}

function table(
  rows: readonly Row[],
  titleId: string,
  ownId: string | undefined,
  controls: Controls,
): Fragment {
  if (rows.length === 0) return nothing;
  const { translate } = controls;
  const hasReplays = controls.canOpenReplays && rows.some(({ hasReplay }) => hasReplay);
  const line = (row: Row, at: number): TemplateResult => {
    const { id, rank, name, score, hasReplay } = row;
    return html`<tr
      part=${id === ownId ? 'row own' : 'row'}
      class=${at > 0 && rank > rows[at - 1].rank + 1 ? 'after-gap' : ''}
      aria-current=${id === ownId ? 'true' : nothing}
    >
      <td><span class="rank rank-${rank}">${translate(rank)}</span></td>
      <th scope="row">
        <bdi translate="no">${name}</bdi
        >${id === ownId ? html` <small>${translate('you')}</small>` : nothing}
      </th>
      <td class="score" translate="no">${translate(score)}</td>
      ${hasReplays ? html`<td class="replay">${hasReplay ? replayButtons(row, controls) : nothing}</td>` : nothing}
    </tr>`;
  };
  return html`<table part="table" aria-labelledby=${titleId}>
    <thead>
      <tr>
        <th scope="col">${translate('rank')}</th>
        <th scope="col">${translate('name')}</th>
        <th scope="col" class="score">${translate('score')}</th>
        ${hasReplays ? html`<th scope="col" class="replay">${translate('replay')}</th>` : nothing}
      </tr>
    </thead>
    <tbody>
      ${rows.map(line)}
    </tbody>
  </table>`;
}

function whyEmpty({ next, ending }: BoardView, translate: Translate): string {
  if (next?.label !== 'opens') return translate(ending ? 'noWinners' : 'empty');
  // In the visitor's own time zone, which it names.
  const date = new Date(next.at).toLocaleString([translate.languageOf('opensOn'), 'en'], {
    year: 'numeric',
    month: 'long',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });
  return translate('opensOn', { date });
}

/** In place of rows, or beside old ones. */
function condition(view: BoardView, { translate, retry }: Controls): Fragment {
  const { state, rows } = view;
  if (state === 'shown' && rows.length > 0) return nothing;
  const canRetry = state === 'offline' || state === 'noBoard';
  return html`<div class="condition ${state}">
    ${canRetry ? nothing : html`<p class="podium" aria-hidden="true"><i></i><i></i><i></i></p>`}
    <p>${state === 'shown' ? whyEmpty(view, translate) : translate(state)}</p>
    ${canRetry ? html`<button part="button" type="button" @click=${retry}>${translate('retry')}</button>` : nothing}
  </div>`;
}

function watching({ translate, watched, stopWatching }: Controls): Fragment {
  if (watched === undefined) return nothing;
  return html`<p class="watching">
    <span>${translate('watching', { name: watched })}</span>
    <button part="button primary" type="button" class="primary" @click=${stopWatching}>
      ${translate('backToGame')}
    </button>
  </p>`;
}

function lastPeriod({ last }: BoardView, controls: Controls): Fragment {
  if (!last) return nothing;
  const { translate } = controls;
  return html`<div class="last">
    <p class="title" id="last">
      ${translate(last.title)} <small>${last.isFinal ? nothing : translate('notFinal')}</small>
    </p>
    ${table(last.rows, 'last', undefined, controls)}
  </div>`;
}

function noteLine(note: Note | undefined, { translate, hasCard }: Controls): TemplateResult {
  return html`<p
    class="note ${note ? `said ${note.tone ?? ''}` : ''}"
    role="status"
    aria-live=${hasCard ? 'off' : nothing}
  >
    ${note ? translate(note.label, note.values) : nothing}
  </p>`;
}

export function leaderboard(view: BoardView, controls: Controls): TemplateResult {
  const { rows, ownId, state } = view;
  const result: Note | undefined = controls.isReplayMissing
    ? { label: 'noReplay', tone: 'bad' }
    : view.result;
  return html`<div
    class="frame"
    role="group"
    aria-labelledby="title"
    aria-busy=${state === 'loading'}
  >
    ${heading(view, controls)} ${noteLine(view.status, controls)} ${noteLine(result, controls)}
    ${watching(controls)} ${controls.hasCard ? nothing : scoreEntry(view, controls)}
    ${condition(view, controls)} ${table(rows, 'title', ownId, controls)}
    ${lastPeriod(view, controls)}
  </div>`;
}
