/** What replays add to the title screen and the game-over card. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Dispatch } from '../contract/intents.js';
import type { Snapshot } from '../contract/snapshot.js';
import { button, type Choice, type Fragment } from './button.js';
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
    ${toBeat === undefined ? translate('sharedLevel') : html`${translate(isForShow ? 'sharedScore' : 'toBeat')} <b>${translate(toBeat)}</b>`}
    ${isForShow ? html`<small>${translate('cannotRace')}</small>` : nothing}
  </p>`;
}

/** They come before Play, so that the race is one press away. */
export function linkChoices({ link, toBeat, translate }: Snapshot): Choice[] {
  if (!link || link.fault) return [];
  if (toBeat === undefined)
    return link.canRace ? [[translate('play'), { type: 'raceLink' }, GLYPHS.play]] : [];
  const watch: Choice = [translate('watch'), { type: 'watchLink' }, GLYPHS.eye];
  return link.canRace ? [[translate('race'), { type: 'raceLink' }, GLYPHS.flag], watch] : [watch];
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
  const { sharesAs, shared } = run;
  const linkLabel = shared?.isCopied ? 'linkCopied' : 'shareLink';
  // Beside a link it waits behind More, until the player has shown that they want to share.
  const offersFile = sharesAs[0] === 'file' || (sharesAs.includes('file') && shared);
  const selectAll = (event: Event): void => (event.target as HTMLInputElement).select();
  return html`<div class="extras">
    ${run.hasReplay && !(snapshot.offersRaceBest && sharesAs.length > 0) ? button(translate('watchReplay'), dispatch, { type: 'watch' }, GLYPHS.eye) : nothing}
    ${sharesAs.includes('link') ? button(translate(linkLabel), dispatch, { type: 'shareRun' }, GLYPHS.share) : nothing}
    ${offersFile ? button(translate('shareFile'), dispatch, { type: 'shareFile' }, GLYPHS.share) : nothing}
    ${moreButton(snapshot, dispatch)}
    ${
      shared && !shared.isCopied
        ? html`<label
            >${translate('copyLink')} <input readonly .value=${shared.url} @focus=${selectAll}
          /></label>`
        : nothing
    }
  </div>`;
}
