/** Choosing a board and a period, and the list of its runs. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { LISTS, PAGE_SIZE, type List } from '../src/admin-answers.js';
import { entryRow } from './entry-template.js';
import { button, numberOf, onSubmit } from './parts.js';
import { boardOf, type AdminState, type View } from './state.js';

const TABS: Record<List, { label: string; about?: string }> = {
  held: { label: 'Held', about: 'These runs are not ranked until you approve them.' },
  waiting: { label: 'Waiting', about: 'The server has yet to check these runs.' },
  ranked: { label: 'Ranked' },
  hidden: { label: 'Hidden' },
  banned: { label: 'Banned' },
  'other-options': {
    label: 'Other options',
    about: 'These runs were played under other settings of the board, and are not ranked.',
  },
};

const withHeld = (label: string, held: number): string =>
  held > 0 ? `${label} (${numberOf(held)} held)` : label;

function menu(
  label: string,
  chosen: string,
  options: [value: string, text: string][],
  choose: (value: string) => void,
): TemplateResult {
  return html`<label>
    ${label}
    <select
      name=${label.toLowerCase()}
      @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}
    >
      ${options.map(
        ([value, text]) =>
          html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
      )}
    </select>
  </label>`;
}

export function chooser(state: AdminState, view: View): TemplateResult {
  const { name: board, period: kind, periods } = boardOf(view);
  const boards = view.boards.map(({ name, title, periods }): [string, string] => {
    const held = periods.reduce((sum, period) => sum + period.held, 0);
    return [name, withHeld(title === name ? name : `${name}: ${title}`, held)];
  });
  const dates = periods.map(({ date, held }): [string, string] => {
    const label = kind === 'week' ? `Week of ${date}` : date?.slice(0, kind === 'month' ? 7 : 10);
    return [date ?? '', withHeld(label ?? 'All time', held)];
  });
  return html`<div class="chooser fields">
    ${menu('Board', board, boards, (board) => state.go({ board }))}
    ${menu('Period', view.date ?? '', dates, (date) => state.go({ board, date: date || null }))}
    ${button('Refresh', () => state.refresh())} ${button('Export', () => state.saveExport())}
  </div>`;
}

function tabs(state: AdminState, { board, date, list, counts, search }: View): TemplateResult {
  const lists = LISTS.filter((each) => counts[each] || [list, 'held', 'ranked'].includes(each));
  return html`<nav class="tabs" aria-label="Lists">
    ${lists.map(
      (each) =>
        html`<button
          type="button"
          aria-pressed=${each === list && !search}
          @click=${() => state.go({ board, date, list: each })}
        >
          ${TABS[each].label} <b>${numberOf(counts[each])}</b>
        </button>`,
    )}
    ${button('Prize draw ↓', () => document.querySelector('.draws')?.scrollIntoView(), 'to-draw')}
  </nav>`;
}

function pager(state: AdminState, view: View): TemplateResult | typeof nothing {
  const { board, date, list, offset, entries, counts } = view;
  if (view.search || counts[list] <= PAGE_SIZE) return nothing;
  const last = offset + entries.length;
  const turn = (by: number) => () => {
    state.go({ board, date, list, offset: offset + by });
    scrollTo(0, 0);
  };
  return html`<div class="buttons pager">
    ${offset > 0 ? button('Previous', turn(-PAGE_SIZE)) : nothing}
    <span>${numberOf(offset + 1)} to ${numberOf(last)} of ${numberOf(counts[list])}</span>
    ${last < counts[list] ? button('Next', turn(PAGE_SIZE)) : nothing}
  </div>`;
}

function notesOn(view: View): string[] {
  const { search, entries, list } = view;
  if (entries.length === 0)
    return [
      search
        ? 'Nothing was found. A name is looked for only in this period.'
        : 'There are no such runs in this period.',
    ];
  return [
    !search && TABS[list].about,
    search && entries.length === PAGE_SIZE && `These are the best ${PAGE_SIZE} that match.`,
    !boardOf(view).canWatch &&
      'The server has only the rules of this game, so it cannot show a run. Save the replay, and open it on your game’s own page with More and then Open replay.',
  ].filter((note): note is string => Boolean(note));
}

export function runList(state: AdminState, view: View): TemplateResult {
  const { board, date, list, search, entries } = view;
  const find = onSubmit((field) => state.go({ board, date, list, search: field('text') }));
  const field = html`<input
    name="text"
    type="search"
    value=${search}
    maxlength="1000"
    autocomplete="off"
    aria-label="Name, email address, id or player"
    placeholder="Name, email, id or player"
  />`;
  return html`<section class="runs">
    <div class="filters">
      ${tabs(state, view)}
      <form class="search" role="search" @submit=${find}>
        ${keyed(search === '', field)}<button>Find</button>
      </form>
    </div>
    ${notesOn(view).map((note) => html`<p class="kind">${note}</p>`)}
    <ul>
      ${repeat(
        entries,
        ({ id }) => id,
        (entry) => entryRow(state, view, entry),
      )}
    </ul>
    ${pager(state, view)}
  </section>`;
}
