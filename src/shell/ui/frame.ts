import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Dispatch } from '../contract/intents.js';
import type { FrameContent } from '../contract/seam.js';
import type { Snapshot } from '../contract/snapshot.js';
import { banner, countdown, hud, panel, takeOverChip, thinking } from './hud.js';
import { hints, pads } from './pads.js';
import { replayBar } from './replay.js';
import { notSavedChip } from './saves.js';
import { screen } from './screens.js';
import { pauseButton, toolbar } from './toolbar.js';

function footer(snapshot: Snapshot, dispatch: Dispatch): TemplateResult {
  const hasToolbar = !snapshot.settings.noToolbar && !snapshot.replayStatus && !snapshot.lane;
  return html`<div class="footer">
    ${thinking(snapshot)}${hasToolbar ? toolbar(snapshot, dispatch) : nothing}
  </div>`;
}

/** The whole game. `added` is what other elements show in it. */
export function frame(
  snapshot: Snapshot,
  dispatch: Dispatch,
  added: readonly FrameContent[],
): TemplateResult {
  const {
    gameModule,
    phase,
    settings,
    translate,
    status,
    isSteering,
    isHeld,
    showsPads,
    replayStatus,
  } = snapshot;
  const { lane } = snapshot;
  const noToolbar = settings.noToolbar || lane !== undefined;
  // A player who has opened a replay needs its buttons, whatever the host thinks of toolbars.
  const player =
    replayStatus && !replayStatus.fault && (!noToolbar || replayStatus.canClose) && replayStatus;
  // What moves by itself must be pausable, toolbar or not.
  const lonePause =
    noToolbar &&
    !lane &&
    !isSteering &&
    !player &&
    (status.isMoving || (isHeld && (replayStatus || phase !== 'paused')));
  const isPadless = showsPads && gameModule.controls.pad.pads.length === 0;
  const hasPads = showsPads && !isPadless;
  const shape = {
    touch: hasPads,
    padless: isPadless,
    bare: noToolbar,
    scrolling: 'uprightSize' in gameModule,
  };
  const classes = {
    ...shape,
    steering: isSteering,
    pointing: snapshot.takesPointer,
    diagonal: gameModule.controls.pad.isDiagonal,
    'at-title': phase === 'title' && !replayStatus && !lane,
    watching: Boolean(player),
    'ai-plays': snapshot.aiHasControls,
    // WebKit does not restyle for `:has(.thinking)` when the caption arrives.
    captioned: Boolean(snapshot.caption) && !player,
  };
  const sizer = html`<div class="sizer ${classMap(shape)}"></div>`;
  const content = html`<div
    class="frame"
    tabindex=${lane ? nothing : 0}
    role=${lane ? 'group' : 'application'}
    aria-label=${lane?.name ?? translate('title')}
  >
    <div class="layout ${classMap(classes)}">
      <canvas
        part="canvas"
        role="img"
        aria-label=${translate('goal')}
        width="0"
        height="0"
      ></canvas>
      ${hud(snapshot, added)} ${countdown(snapshot)} ${hints(snapshot)} ${banner(snapshot)}
      ${panel(snapshot, dispatch)} ${lane ? nothing : screen(snapshot, dispatch, added)}
      ${notSavedChip(snapshot, dispatch)} ${takeOverChip(snapshot, dispatch)}
      ${player ? replayBar(snapshot, dispatch, player, added) : footer(snapshot, dispatch)}
      ${lonePause ? html`<div class="lone">${pauseButton(snapshot, dispatch)}</div>` : nothing}
      ${hasPads && !replayStatus ? pads(snapshot) : nothing}
      <p class="unseen" role="status" aria-live="polite">${snapshot.announcement}</p>
    </div>
  </div>`;
  // Side by side with no space between, which a page's `white-space` would turn into a line.
  return html`${sizer}${content}`;
}
