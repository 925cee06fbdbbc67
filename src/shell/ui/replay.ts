/** The replay's player. It stands in the footer, so that nothing covers the board. */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { ReplayFault } from '../../core/replay/error.js';
import { TICKS_PER_SECOND } from '../../core/time.js';
import { inputOf, type Action } from '../../input/actions.js';
import type { Dispatch } from '../contract/intents.js';
import type { FrameContent } from '../contract/seam.js';
import type { Snapshot, ReplayStatus } from '../contract/snapshot.js';
import { card, choices } from './button.js';
import { minutes } from './hud.js';
import { GLYPHS } from './icons/glyphs.js';
import { MOVES } from './key-caps.js';
import { fullscreenTool, muteTool, toolFor, toolRow, type Tool } from './toolbar.js';

export const FAULT_LABELS: Record<ReplayFault, string> = {
  damaged: 'replayDamaged',
  'other-game': 'replayOtherGame',
  newer: 'replayNewer',
  'too-long': 'replayTooLong',
  mismatch: 'replayMismatch',
};

export function replayFault(
  { translate }: Snapshot,
  dispatch: Dispatch,
  replayStatus: ReplayStatus,
): unknown {
  if (!replayStatus.fault) return nothing;
  return card(
    'fault',
    'roomy',
    html`<p class="question" role="alert">${translate(FAULT_LABELS[replayStatus.fault])}</p>
      ${replayStatus.canClose ? choices(dispatch, [translate('close'), { type: 'closeReplay' }]) : nothing}`,
  );
}

function timeline(
  { marks, translate }: Snapshot,
  dispatch: Dispatch,
  { tick, ticks }: ReplayStatus,
): TemplateResult {
  const at = (when: number): string => `--_at:${when / (ticks || 1)}`;
  const seek = (event: Event): void =>
    dispatch({ type: 'seekReplay', tick: (event.target as HTMLInputElement).valueAsNumber });
  const drag = (isDragging: boolean) => (): void => dispatch({ type: 'dragReplay', isDragging });
  const pins = (): TemplateResult[] =>
    marks.map(
      (mark) => html`<i class=${mark.cause ? 'death' : 'stage'} .style=${at(mark.tick)}></i>`,
    );
  return html`<div class="timeline" .style=${at(tick)}>
    ${guard([marks, marks.length], pins)}
    <input
      type="range"
      max=${ticks}
      aria-label=${translate('timeline')}
      aria-valuetext=${minutes(tick / TICKS_PER_SECOND)}
      .value=${String(tick)}
      @input=${seek}
      @pointerdown=${drag(true)}
      @pointerup=${drag(false)}
      @pointercancel=${drag(false)}
      @change=${drag(false)}
    />
  </div>`;
}

function heldButtons({ gameModule, translate }: Snapshot, { input }: ReplayStatus): TemplateResult {
  const { actionIcon } = gameModule.ui;
  const key = (action: Action, face: TemplateResult): TemplateResult =>
    html`<i class="${action} ${input & inputOf([action]) ? 'on' : ''}">${face}</i>`;
  return html`<p class="held" role="img" aria-label=${translate('buttonsHeld')}>
    <span>${MOVES.map((action) => key(action, GLYPHS.arrow))}</span>
    ${actionIcon ? key('action', actionIcon) : nothing}
  </p>`;
}

function toolsOf(snapshot: Snapshot, { phase, speed, canClose }: ReplayStatus): (Tool | false)[] {
  const { translate } = snapshot;
  const pace = translate('speed', { speed });
  return [
    phase === 'playing'
      ? toolFor(snapshot, 'pause', GLYPHS.pause, { type: 'togglePause' })
      : toolFor(snapshot, 'play', phase === 'over' ? GLYPHS.again : GLYPHS.play, {
          type: 'togglePause',
        }),
    toolFor(snapshot, 'tickBack', GLYPHS.back, { type: 'stepReplay', step: -1 }),
    toolFor(snapshot, 'tickForward', GLYPHS.forward, { type: 'stepReplay', step: 1 }),
    {
      name: 'rate',
      label: `${translate('replaySpeed')} ${pace}`,
      face: pace,
      intent: { type: 'changeReplaySpeed', step: 1, wraps: true },
    },
    muteTool(snapshot),
    fullscreenTool(snapshot),
    canClose && toolFor(snapshot, 'close', GLYPHS.close, { type: 'closeReplay' }),
  ];
}

export function replayBar(
  snapshot: Snapshot,
  dispatch: Dispatch,
  replayStatus: ReplayStatus,
  added: readonly FrameContent[],
): TemplateResult {
  const other = added.find((each) => each.replayBar)?.replayBar;
  if (other) return other;
  const share =
    snapshot.settings.share !== false &&
    toolFor(snapshot, 'shareMoment', GLYPHS.share, { type: 'shareRun' });
  const { tick, ticks, phase } = replayStatus;
  const detail =
    phase === 'paused' ? snapshot.translate('tick', { tick }) : minutes(ticks / TICKS_PER_SECOND);
  return html`<div class="player" part="toolbar">
    ${timeline(snapshot, dispatch, replayStatus)}
    <p class="stat elapsed"><b>${minutes(tick / TICKS_PER_SECOND)}</b><small>${detail}</small></p>
    ${heldButtons(snapshot, replayStatus)}
    <div class="posts">${toolRow([share], dispatch)}${added.map((each) => each.replayTool)}</div>
    <div class="tools">${toolRow(toolsOf(snapshot, replayStatus), dispatch)}</div>
  </div>`;
}
