import { html, nothing, type TemplateResult } from 'lit/html.js';

import type { Fingers } from '../../input/touch.js';
import { banner } from './banner.js';
import type { Context } from './context.js';
import { hints } from './hints.js';
import { hud, panel, thinking } from './hud.js';
import { screen } from './screens.js';
import { pauseButton, toolbar } from './toolbar.js';

function classList(classes: Record<string, boolean>): string {
  return Object.keys(classes)
    .filter((name) => classes[name])
    .join(' ');
}

/** Assistive technology has the keyboard, so the on-screen controls are hidden from it. */
function pads(context: Context, fingers: Fingers): TemplateResult {
  return html`<div class="pads" part="touch" aria-hidden="true">
    ${context.cabinet.controls.pad.pads(context, fingers)}
  </div>`;
}

/** The parts that play can change on any frame. */
export function liveParts(context: Context): unknown[] {
  return [hud(context), hints(context), banner(context), panel(context), thinking(context)];
}

export function frame(context: Context, fingers: Fingers, announcement: string): TemplateResult {
  const { machine, settings, say, touch } = context;
  const { noToolbar } = settings.values;
  const steering = machine.isPersonPlaying;
  // What moves by itself must be pausable, toolbar or not.
  const lonePause = noToolbar && !steering && (machine.isMoving || machine.still);
  const [hudPart, hintsPart, bannerPart, panelPart, thinkingPart] = liveParts(context);
  const classes = {
    touch,
    steering,
    bare: noToolbar,
    'at-title': machine.phase === 'title',
    'ai-plays': machine.aiHasControls,
  };
  // Side by side with no space between, which a page's `white-space` would turn into a line.
  const sizer = html`<div class="sizer ${classList({ touch, bare: noToolbar })}"></div>`;
  const content = html`<div
    class="frame"
    tabindex="0"
    role="application"
    aria-label=${say('title')}
  >
    <div class="cabinet ${classList(classes)}">
      ${hudPart}
      <canvas part="canvas" role="img" aria-label=${say('goal')} width="0" height="0"></canvas>
      ${hintsPart} ${bannerPart} ${panelPart} ${screen(context)}
      <div class="footer">${thinkingPart}${noToolbar ? nothing : toolbar(context)}</div>
      ${lonePause ? html`<div class="lone">${pauseButton(context)}</div>` : nothing}
      ${touch ? pads(context, fingers) : nothing}
      <p class="unseen" role="status" aria-live="polite">${announcement}</p>
    </div>
  </div>`;
  return html`${sizer}${content}`;
}
