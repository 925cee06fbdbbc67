/** Medals: the notice in the HUD, the lines on the game-over card, and the sheet. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Dispatch, Intent } from '../contract/intents.js';
import { translateMedal } from '../contract/labels.js';
import type { MedalStatus, ProgressView, Snapshot } from '../contract/snapshot.js';
import { button, card, type Choice, type Fragment } from './button.js';
import { GLYPHS } from './icons/glyphs.js';

/** Beyond this many, the card shows only the icons of the new medals. */
const MOST_NAMED = 2;

function icon({ gameModule }: Snapshot, id: string): TemplateResult {
  return html`<i class="medal">${gameModule.ui.medals?.icon(id)}</i>`;
}

const countEarned = ({ medals }: ProgressView): number =>
  medals.filter(({ earned }) => earned).length;

export function medalsChoice({ progress, translate }: Snapshot): Choice | false {
  const open: Intent = { type: 'open', dialog: { name: 'medals' } };
  return Boolean(progress?.medals.length) && [translate('medals'), open, GLYPHS.medal];
}

/** After practice, its stage is one press away. */
export function practiceChoice({ run, translate }: Snapshot): Choice | undefined {
  const stage = run.practiceStage;
  if (!stage) return undefined;
  return [`${translate('stage')} ${translate(stage)}`, { type: 'practise', stage }, GLYPHS.again];
}

/** It takes the record's place in the HUD, and so hides nothing of the board. */
export function medalNotice(snapshot: Snapshot, id: string): TemplateResult {
  const { translate } = snapshot;
  return html`<p class="notice-medal">
    ${icon(snapshot, id)}<span class="stat"
      ><small>${translate('newMedal')}</small><b>${translateMedal(translate, id)}</b></span
    >
  </p>`;
}

export function streakFact({ progress, translate }: Snapshot): Fragment {
  if (!progress?.streak) return nothing;
  return html`<span class="streak">${translate('streak', { days: progress.streak })}</span>`;
}

function meter({ count, goal }: MedalStatus, { translate }: Snapshot): Fragment {
  if (goal === 1) return nothing;
  return html`<small class="meter" .style=${`--_share:${count / goal}`}
    >${translate('medalCount', { count, total: goal })}</small
  >`;
}

function newMedals(snapshot: Snapshot, progress: ProgressView): Fragment {
  const { translate } = snapshot;
  const { newMedals: ids, looks } = progress;
  if (ids.length === 0) return nothing;
  const earned = countEarned(progress);
  const hasNewLook = looks.some((needed) => needed <= earned && needed > earned - ids.length);
  const nameClass = ids.length > MOST_NAMED ? 'unseen' : '';
  return html`<p class="new-medals">
    <span class="unseen">${translate('newMedal')}</span>
    ${ids.map((id) => html`<span>${icon(snapshot, id)}<b class=${nameClass}>${translateMedal(translate, id)}</b></span>`)}
    ${hasNewLook ? html`<small>${translate('newLook')}</small>` : nothing}
  </p>`;
}

/** What the run has earned, and one next goal. */
export function medalLines(snapshot: Snapshot): Fragment {
  const { progress, translate } = snapshot;
  if (!progress?.canEarn) return nothing;
  const next = progress.medals.find(({ earned }) => !earned);
  const goal =
    next &&
    html`<p class="next-goal">
      <small>${translate('nextGoal')}</small> ${translateMedal(translate, next.id, 'Goal')}
    </p>`;
  return html`${newMedals(snapshot, progress)}${goal}`;
}

function medalRow(medal: MedalStatus, snapshot: Snapshot): TemplateResult {
  const { translate } = snapshot;
  return html`<li class=${medal.earned ? '' : 'locked'}>
    ${icon(snapshot, medal.id)}
    <p>
      <b>${translateMedal(translate, medal.id)}</b>
      ${translateMedal(translate, medal.id, 'Goal')}
      ${medal.earned ? html`<span class="unseen">${translate('earned')}</span>` : meter(medal, snapshot)}
    </p>
  </li>`;
}

function group(kind: string, title: string, items: readonly unknown[]): Fragment {
  if (items.length === 0) return nothing;
  return html`<div class="unlocks ${kind}" role="group" aria-label=${title}>
    <small aria-hidden="true">${title}</small>
    <div>${items}</div>
  </div>`;
}

function lookButtons(
  snapshot: Snapshot,
  progress: ProgressView,
  dispatch: Dispatch,
): TemplateResult[] {
  const { gameModule, translate } = snapshot;
  return progress.looks.map((count, look) => {
    const isLocked = countEarned(progress) < count;
    const name = translate(`look${look}`);
    const label = isLocked ? translate('lookLocked', { look: name, count }) : name;
    return html`<button
      type="button"
      class=${isLocked ? 'locked' : ''}
      aria-label=${label}
      title=${label}
      aria-pressed=${look === progress.look}
      aria-disabled=${isLocked}
      @click=${() => isLocked || dispatch({ type: 'chooseLook', look })}
    >
      ${gameModule.ui.medals?.lookIcon?.(look)}
      ${isLocked ? html`<small>${GLYPHS.medal}${translate(count)}</small>` : nothing}
    </button>`;
  });
}

function collectionItems(
  { gameModule, translate }: Snapshot,
  { found }: ProgressView,
): TemplateResult[] {
  const collection = gameModule.ui.medals?.collection;
  return (collection?.items ?? []).map(({ id, label }) =>
    found.includes(id)
      ? html`<span>${collection?.icon(id)}<small>${translate(label)}</small></span>`
      : html`<span class="locked">${collection?.icon(id)}<small>?</small></span>`,
  );
}

/** Close comes first, and so is the default. */
export function medalsDialog(snapshot: Snapshot, dispatch: Dispatch): unknown {
  const { progress, translate } = snapshot;
  const close = button(
    translate('close'),
    dispatch,
    { type: 'close' },
    undefined,
    'button primary',
  );
  if (!progress) return card('medals', 'roomy', html`<div class="buttons">${close}</div>`);
  const { medals, practiceStages } = progress;
  const count = translate('medalCount', { count: countEarned(progress), total: medals.length });
  const practice = practiceStages.map((stage) =>
    button(translate(stage), dispatch, { type: 'practise', stage }),
  );
  return card(
    'medals',
    'medals-dialog roomy',
    html`<div class="sheet-head">
        <p class="heading">${translate('medals')} <small>${count}</small></p>
        <div class="buttons">${close}</div>
      </div>
      ${group('looks', translate('looks'), lookButtons(snapshot, progress, dispatch))}
      ${group('practice', `${translate('practise')}: ${translate('stage')}`, practice)}
      <ul tabindex="0" aria-label=${translate('medals')}>
        ${medals.map((medal) => medalRow(medal, snapshot))}
      </ul>
      ${group('collection', translate('collection'), collectionItems(snapshot, progress))}`,
  );
}
