/** The More button, and the dialog with what a title screen or a game-over card rarely needs. */
import { html, nothing, type TemplateResult } from 'lit';
import { PACES } from '../../core/game.js';
import type { Dispatch } from '../contract/intents.js';
import type { Snapshot } from '../contract/snapshot.js';
import { button, card, choices, switchOf, type Choice, type Fragment } from './button.js';
import { GLYPHS } from './icons/glyphs.js';
import { medalsChoice } from './medals.js';
import { OPEN_SAVES } from './saves.js';

export const PACE_LABELS = { standard: 'paceStandard', relaxed: 'paceRelaxed' };
/** A link's seed may be of any length, and would push the buttons off the card. */
const LONGEST_SHOWN_SEED = 64;

export function paceChoice(
  { offersPace, settings, translate }: Snapshot,
  dispatch: Dispatch,
): Fragment {
  if (!offersPace) return nothing;
  return switchOf(
    translate('pace'),
    dispatch,
    PACES.map((value) => [
      translate(PACE_LABELS[value]),
      { type: 'choose', change: { name: 'pace', value } },
      value === settings.pace,
    ]),
  );
}

/** The title screen has room for Continue or one switch, so the pace may have to wait behind More. */
export function hasPaceBehindMore({ offersPace, offersContinue, seatings }: Snapshot): boolean {
  return offersPace && (offersContinue || seatings.length > 1);
}

export function moreButton({ translate }: Snapshot, dispatch: Dispatch): TemplateResult {
  return button(
    translate('more'),
    dispatch,
    { type: 'open', dialog: { name: 'more' } },
    GLYPHS.more,
  );
}

export function watchAiChoice({ translate }: Snapshot): Choice {
  return [translate('watchAi'), { type: 'watchAi' }, GLYPHS.robot];
}

function atTitle(snapshot: Snapshot): (Choice | false)[] {
  const { settings, offersRaceBest, offersSaveFile, translate } = snapshot;
  return [
    medalsChoice(snapshot),
    offersRaceBest && !settings.noAi && watchAiChoice(snapshot),
    settings.share !== false && [translate('openReplay'), { type: 'pickFile', then: 'openReplay' }],
    offersSaveFile && [translate('saves'), OPEN_SAVES],
  ];
}

/** Where the medals are all that More would hold, their button takes its place. */
export function titleLink(snapshot: Snapshot, dispatch: Dispatch): Fragment {
  const [medals, ...others] = atTitle(snapshot);
  if (others.some(Boolean) || hasPaceBehindMore(snapshot))
    return html`<p class="links">${moreButton(snapshot, dispatch)}</p>`;
  if (!medals) return nothing;
  return html`<p class="links">${button(medals[0], dispatch, medals[1], medals[2])}</p>`;
}

function atGameOver(snapshot: Snapshot): (Choice | false)[] {
  const { offersSameSeed, offersRaceBest, run, translate } = snapshot;
  const isShared = run.sharesAs.length > 0;
  return [
    medalsChoice(snapshot),
    offersRaceBest && isShared && [translate('watchReplay'), { type: 'watch' }, GLYPHS.eye],
    offersSameSeed && [translate('sameSeed'), { type: 'playAgain', sameSeed: true }],
    isShared && [translate('shareOptions'), { type: 'offerShare' }, GLYPHS.share],
    (isShared || offersRaceBest || run.practiceStage !== undefined) && [
      translate('toTitle'),
      { type: 'stop' },
    ],
  ];
}

function seedFact({ run: { seed }, translate }: Snapshot): TemplateResult {
  const shown = seed.length > LONGEST_SHOWN_SEED ? `${seed.slice(0, LONGEST_SHOWN_SEED)}…` : seed;
  return html`<p class="facts">
    <span>${translate('seed')} <b class="seed" translate="no">${shown}</b></span>
  </p>`;
}

export function moreDialog(snapshot: Snapshot, dispatch: Dispatch): unknown {
  const { phase, translate } = snapshot;
  const isOver = phase === 'over';
  const close: Choice = [translate('close'), { type: 'close' }];
  return card(
    'more',
    'more-dialog roomy',
    html`${isOver ? seedFact(snapshot) : nothing}
    ${choices(dispatch, close, ...(isOver ? atGameOver(snapshot) : atTitle(snapshot)))}
    ${!isOver && hasPaceBehindMore(snapshot) ? paceChoice(snapshot, dispatch) : nothing}`,
  );
}
