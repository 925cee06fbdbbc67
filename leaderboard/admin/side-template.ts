/** The panels beside the list: the prize draw, and the banned players. */
import { html, type TemplateResult } from 'lit';
import type { Draw } from './client.js';
import { button, numberOf, onSubmit, timeOf, typed } from './parts.js';
import { boardOf, type AdminState, type View } from './state.js';

function result({ drawnAt, minScore, candidates, held, winners }: Draw): TemplateResult {
  const facts = [
    timeOf(drawnAt),
    `${winners.length} of ${numberOf(candidates)}`,
    minScore > 0 && `from ${numberOf(minScore)} points`,
    held > 0 && `${numberOf(held)} left out for review`,
  ];
  return html`<li class="drawn">
    <p class="facts">${facts.filter(Boolean).join(' · ')}</p>
    <ol>
      ${winners.map(
        ({ name, score, contact }) =>
          html`<li>
            <strong>${typed(name)}</strong>, ${numberOf(score)}
            <p class="contact">${contact ? typed(contact) : 'No contact address'}</p>
          </li>`,
      )}
    </ol>
  </li>`;
}

function warningsOf(view: View): string[] {
  const finalAt = boardOf(view).periods.find(({ date }) => date === view.date)?.finalAt;
  const isOpen = finalAt && Date.parse(finalAt) > Date.now();
  return [
    ...(isOpen ? [`This period takes scores until ${timeOf(finalAt)}.`] : []),
    ...(view.counts.held > 0 ? ['Held runs take no part. Decide on them first.'] : []),
  ];
}

export function drawPanel(state: AdminState, view: View): TemplateResult {
  const draw = onSubmit((field) => state.draw(Number(field('minScore')), Number(field('winners'))));
  return html`<section class="panel draws">
    <h2>Prize draw</h2>
    <p class="facts">
      Picks among this period’s ranked players at random, with one chance for each address. Every
      draw is kept.
    </p>
    ${warningsOf(view).map((warning) => html`<p class="reason">${warning}</p>`)}
    <form class="fields" @submit=${draw}>
      <label>Least score <input name="minScore" type="number" min="0" value="0" required /></label>
      <label
        >Winners <input name="winners" type="number" min="1" max="1000" value="1" required
      /></label>
      <button class="primary">Draw</button>
    </form>
    <ul>
      ${view.draws.map(result)}
    </ul>
  </section>`;
}

export function banPanel(state: AdminState, { bans }: View): TemplateResult {
  return html`<details class="panel bans">
    <summary>Banned players (${numberOf(bans.length)})</summary>
    <ul>
      ${bans.map(
        ({ player, name }) =>
          html`<li>
            <div>
              <strong>${name ? typed(name) : 'An erased player'}</strong>
              <p class="facts ids" translate="no">${player}</p>
            </div>
            ${button('Unban', () => state.act('unban', player, name ?? player))}
          </li>`,
      )}
    </ul>
  </details>`;
}
