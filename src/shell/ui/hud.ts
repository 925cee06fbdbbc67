/** What shows during play: the readouts, a banner, a game's own panel, and the AI's caption. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { cutout } from '../../graphics/skin.js';
import type { PanelControls } from '../contract/game-module.js';
import type { Dispatch } from '../contract/intents.js';
import type { FrameContent } from '../contract/seam.js';
import type { Snapshot } from '../contract/snapshot.js';
import type { Fragment } from './button.js';
import { HEART } from './icons/glyphs.js';
import { keyCaps } from './key-caps.js';
import { medalNotice } from './medals.js';
import { seatLives } from './seats.js';

/** A size that no board uses, since this canvas goes into the DOM. */
const ICON = { size: 31, scale: 2, time: 0 };

export function bestLabel({ status, translate }: Snapshot): string {
  return translate(status.player === 'ai' ? 'aiBest' : 'best');
}

/** Seconds as `1:05`. */
export function minutes(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

/** What stands beside the score: the record, the lead in a race, or the word that this is a replay. */
function comparison(snapshot: Snapshot): TemplateResult {
  const { replayStatus, translate } = snapshot;
  const { best, leads, lead, newMedal } = snapshot.status;
  const { lane } = snapshot;
  if (lane)
    return html`<p class="racer" .style=${`--_lane:${lane.colour}`}>
      <b translate="no">${lane.name}</b>
    </p>`;
  if (newMedal) return medalNotice(snapshot, newMedal);
  if (replayStatus) return html`<p class="stat best"><small>${translate('replay')}</small></p>`;
  if (lead !== undefined) {
    return html`<p class="stat lead ${lead >= 0 ? 'ahead' : ''}">
      <small>${translate('lead')}</small
      ><b translate="no">${lead > 0 ? '+' : ''}${translate(lead)}</b>
    </p>`;
  }
  return html`<p class="stat best ${leads ? 'leads' : ''}">
    <small>${bestLabel(snapshot)}</small><b translate="no">${translate(best)}</b>
  </p>`;
}

function clock({ status: { secondsLeft, isCountingDown }, lane, translate }: Snapshot): Fragment {
  if (secondsLeft === null || lane) return nothing;
  return html`<p class="stat clock ${isCountingDown ? 'urgent' : ''}" role="timer">
    <small>${translate('time')}</small><b translate="no">${minutes(secondsLeft)}</b>
  </p>`;
}

/** The last seconds, large and faint over the board. Each is a new node, so that it fades afresh. */
export function countdown({ status, screen, replayStatus }: Snapshot): unknown {
  if (!status.isCountingDown || screen.name !== 'playing' || replayStatus) return nothing;
  const { secondsLeft } = status;
  return keyed(
    secondsLeft,
    html`<p class="countdown" translate="no" aria-hidden="true">${secondsLeft}</p>`,
  );
}

export function hud(snapshot: Snapshot, added: readonly FrameContent[]): TemplateResult {
  const { gameModule, skin, translate } = snapshot;
  const { score, lives } = snapshot.status;
  const icon = (role: string): Node | undefined =>
    cutout({ skin, ...ICON }, role, ICON.size)?.image;
  const hearts = html`<p class="count" role="img" aria-label=${translate('lives', { lives })}>
    ${HEART}<b translate="no">${translate(lives)}</b>
  </p>`;
  return html`<div class="hud" part="hud">
    <p class="stat score">
      <small>${translate('score')}</small><b translate="no">${translate(score)}</b>
    </p>
    ${comparison(snapshot)}<slot name="hud"></slot
    >${added.map((each) => each.hud)}${clock(snapshot)}
    ${gameModule.ui.hud.render(snapshot.hud, translate, icon)}
    ${snapshot.seats.length > 0 ? seatLives(snapshot) : hearts}
  </div>`;
}

export function banner({ banner: shown, isSteering }: Snapshot): Fragment {
  if (!shown) return nothing;
  const { text, detail, kind, edge = 'top' } = shown;
  return html`<p
    part="banner"
    class="banner ${kind ? `aside ${kind} at-${edge}` : 'headline'}"
    role=${(kind === 'warning' || kind === 'count-in') && isSteering ? 'alert' : nothing}
  >
    ${text}${detail ? html` <small>${detail}</small>` : nothing}
  </p>`;
}

export function panel(snapshot: Snapshot, dispatch: Dispatch): Fragment {
  const { gameModule, panel: values, translate, showsPads } = snapshot;
  if (!values) return nothing;
  const tap: PanelControls['tap'] = (input, asked) => {
    const onYes = { type: 'tap', input } as const;
    dispatch(
      asked ? { type: 'open', dialog: { name: 'question', question: { ...asked, onYes } } } : onYes,
    );
  };
  const keyFor: PanelControls['keyFor'] = (action) => keyCaps(snapshot, [action]);
  return html`<div class="screen panel" data-menu>
    ${gameModule.ui.panel?.render(values, translate, showsPads ? { tap } : { tap, keyFor })}
  </div>`;
}

export function takeOverChip(snapshot: Snapshot, dispatch: Dispatch): Fragment {
  if (!snapshot.offersTakeOver) return nothing;
  return html`<div class="chip take-over">
    <button type="button" @click=${() => dispatch({ type: 'toggleAi' })}>
      ${snapshot.translate('takeOver')}${snapshot.showsPads ? nothing : keyCaps(snapshot, ['ai'])}
    </button>
  </div>`;
}

export function legend({ gameModule, translate }: Snapshot): TemplateResult {
  // A property, because `styleMap` begins with an attribute, which a content policy may refuse.
  const marks = gameModule.legend.map(
    ({ label, colour, shape, sample }) =>
      html`<span
        ><i class=${shape} .style=${`--_mark:${colour}`}>${sample}</i>${translate(label)}</span
      >`,
  );
  return html`<p class="legend">${marks}</p>`;
}

export function thinking(snapshot: Snapshot): Fragment {
  if (!snapshot.caption) return nothing;
  const { text, aside } = snapshot.caption;
  return html`<div class="thinking">
    <p class="caption">${text}${aside ? html` <small>${aside}</small>` : nothing}</p>
    ${legend(snapshot)}
  </div>`;
}
