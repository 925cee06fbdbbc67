/** What a run of two players adds: the choice of seats, each one's keys, lives and share. */
import { html, nothing, type TemplateResult } from 'lit';
import { SEAT_KEYS } from '../../input/seats.js';
import type { Dispatch } from '../contract/intents.js';
import type { Snapshot } from '../contract/snapshot.js';
import { switchOf, type Fragment } from './button.js';
import { HEART } from './icons/glyphs.js';
import { keyCaps, MOVES } from './key-caps.js';

const SEATING_LABELS = { solo: 'seatingSolo', pair: 'seatingPair', withAi: 'seatingWithAi' };

/** The same tag as floats over that player's hero. */
function tag({ translate }: Snapshot, seat: number): TemplateResult {
  return html`<i
    class="seat-tag ${seat ? 'second' : ''}"
    role="img"
    aria-label=${translate('seat', { seat: seat + 1 })}
    >${seat + 1}</i
  >`;
}

export function seatingChoice(
  { seating, seatings, translate }: Snapshot,
  dispatch: Dispatch,
): TemplateResult {
  return switchOf(
    translate('players'),
    dispatch,
    seatings.map((each) => [
      translate(SEATING_LABELS[each]),
      { type: 'chooseSeating', seating: each },
      each === seating,
    ]),
  );
}

export function seatKeys(snapshot: Snapshot): TemplateResult {
  const lines = SEAT_KEYS.map(
    (keys, seat) =>
      html`<span class="seat"
        >${tag(snapshot, seat)}${keyCaps({ ...snapshot, keys }, MOVES)}${keyCaps({ ...snapshot, keys }, ['action'])}</span
      >`,
  );
  return html`<p class="hint">${lines}</p>`;
}

export function seatLives(snapshot: Snapshot): TemplateResult[] {
  const { seats, translate } = snapshot;
  return seats.map(
    ({ lives }, seat) =>
      html`<p class="count seat">
        ${tag(snapshot, seat)}<span
          class="count"
          role="img"
          aria-label=${translate('lives', { lives })}
          >${HEART}<b translate="no">${translate(lives)}</b></span
        >
      </p>`,
  );
}

export function seatShares(snapshot: Snapshot): Fragment {
  const { seats, translate } = snapshot;
  if (seats.length === 0) return nothing;
  return html`<p class="facts shares">
    ${seats.map(({ score }, seat) => html`<span class="seat">${tag(snapshot, seat)}<b>${translate(score)}</b></span>`)}
  </p>`;
}
