/** What replays add to the title screen and the game-over card. */
import { html, nothing, type TemplateResult } from 'lit';
import { TICKS_PER_SECOND } from '../../core/time.js';
import type { CopyResult, Dispatch } from '../contract/intents.js';
import { LONGEST_NAME } from '../contract/links.js';
import type { Snapshot } from '../contract/snapshot.js';
import { button, card, choices, type Choice, type Fragment } from './button.js';
import { minutes } from './hud.js';
import { GLYPHS } from './icons/glyphs.js';
import { moreButton } from './more.js';
import { FAULT_LABELS } from './replay.js';

/** In place of the goal: the score to beat, or why a link or the levels cannot be opened. */
export function challenge({
  link,
  toBeat,
  levelsFault,
  translate,
}: Snapshot): TemplateResult | undefined {
  const fault = link?.fault ? FAULT_LABELS[link.fault] : levelsFault && 'badLevels';
  if (fault)
    return html`<p class="challenge" role="alert">
      ${translate(fault)} <small>${levelsFault}</small>
    </p>`;
  if (toBeat === undefined && !link) return undefined;
  const isForShow = link && !link.canRace;
  return html`<p class="challenge">
    ${link?.name ? html`<bdi class="sender" translate="no">${link.name}</bdi>` : nothing}
    ${toBeat === undefined ? translate('sharedLevel') : html`${translate(isForShow ? 'sharedScore' : 'toBeat')} <b>${translate(toBeat)}</b>`}
    ${isForShow ? html`<small>${translate('cannotRace')}</small>` : nothing}
  </p>`;
}

/** They come before Play, so that the race, or the link's moment, is one press away. */
export function linkChoices({ link, toBeat, translate }: Snapshot): Choice[] {
  if (!link || link.fault) return [];
  if (toBeat === undefined)
    return link.canRace ? [[translate('play'), { type: 'raceLink' }, GLYPHS.play]] : [];
  const time = minutes(link.tick / TICKS_PER_SECOND);
  const label = translate(link.tick ? 'watchFrom' : 'watch', { time });
  const watch: Choice = [label, { type: 'watchLink' }, GLYPHS.eye];
  const race: Choice = [translate('race'), { type: 'raceLink' }, GLYPHS.flag];
  return link.canRace ? (link.tick ? [watch, race] : [race, watch]) : [watch];
}

export function raceResult({ status, toBeat, translate }: Snapshot): Fragment {
  if (toBeat === undefined) return nothing;
  const lead = status.score - toBeat;
  const label = lead === 0 ? 'raceTied' : lead > 0 ? 'raceWon' : 'raceLost';
  return html`<p class="verdict ${lead > 0 ? 'ahead' : ''}">
    ${translate(label, { points: Math.abs(lead) })}
  </p>`;
}

/** The second row of the game-over card. */
export function replayButtons(snapshot: Snapshot, dispatch: Dispatch): Fragment {
  const { run, translate } = snapshot;
  const [way] = run.sharesAs;
  return html`<div class="extras">
    ${run.hasReplay && !(snapshot.offersRaceBest && way) ? button(translate('watchReplay'), dispatch, { type: 'watch' }, GLYPHS.eye) : nothing}
    ${way ? button(translate('shareLink'), dispatch, { type: 'shareRun' }, GLYPHS.share) : nothing}
    ${moreButton(snapshot, dispatch)}
  </div>`;
}

/** The player's name, and every way to pass a run on. It opens by itself where there is no share sheet. */
export function shareDialog(
  { message, translate }: Snapshot,
  dispatch: Dispatch,
  copy: CopyResult | undefined,
): unknown {
  const { ways = [], sender, text, url } = message ?? {};
  const hasLink = ways.includes('link');
  const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;
  const submit = (event: Event): void => {
    event.preventDefault();
    dispatch({ type: 'shareRun' });
  };
  const nameForm = html`<form @submit=${submit}>
    <label
      >${translate('yourName')}
      <input
        autocomplete="nickname"
        dir="auto"
        maxlength=${LONGEST_NAME}
        .value=${sender ?? ''}
        @input=${(event: Event) => dispatch({ type: 'setSender', name: inputOf(event).value })}
    /></label>
  </form>`;
  const byHand = html`<label
    >${translate('copyLink')}
    <input readonly .value=${`${text} ${url}`} @focus=${(event: Event) => inputOf(event).select()}
  /></label>`;
  return card(
    'share',
    'share-dialog roomy',
    html`<p class="question">
        ${text}
        <small role="status">${copy === 'copied' ? translate('linkCopied') : nothing}</small>
      </p>
      ${hasLink && sender !== undefined ? nameForm : nothing}
      ${copy === 'refused' ? byHand : nothing}
      ${choices(
        dispatch,
        hasLink && 'share' in navigator && [translate('shareLink'), { type: 'shareRun' }],
        hasLink && [translate('copyText'), { type: 'copyRun' }],
        ways.includes('file') && [translate('shareFile'), { type: 'shareFile' }],
        [translate('savePicture'), { type: 'savePicture' }],
        [translate('close'), { type: 'close' }],
      )}`,
  );
}
