import { html, nothing, type TemplateResult } from 'lit';
import type { Dispatch, Intent } from '../contract/intents.js';
import type { Snapshot } from '../contract/snapshot.js';
import { GLYPHS } from './icons/glyphs.js';

export interface Tool {
  name: string;
  label: string;
  face: TemplateResult | string;
  intent: Intent;
  isPressed?: boolean;
}

function tool({ name, label, face, intent, isPressed }: Tool, dispatch: Dispatch): TemplateResult {
  return html`<button
    type="button"
    class="tool ${name}"
    aria-label=${label}
    title=${label}
    aria-pressed=${isPressed ?? nothing}
    @click=${() => dispatch(intent)}
  >
    ${face}
  </button>`;
}

function pauseTool({ isHeld, translate }: Snapshot): Tool {
  return {
    name: 'pause',
    label: translate(isHeld ? 'resume' : 'pause'),
    face: isHeld ? GLYPHS.play : GLYPHS.pause,
    intent: { type: 'togglePause' },
  };
}

/** `name` is also the key of its label. With `isPressed` it is a switch. */
export function toolFor(
  { translate }: Snapshot,
  name: string,
  face: Tool['face'],
  intent: Intent,
  isPressed?: boolean,
): Tool {
  return { name, label: translate(name), face, intent, isPressed };
}

export function muteTool(snapshot: Snapshot): Tool {
  const muted = snapshot.settings.muted || snapshot.settings.volume === 0;
  return toolFor(
    snapshot,
    'mute',
    muted ? GLYPHS.muted : GLYPHS.sound,
    { type: 'toggleMute' },
    muted,
  );
}

export function fullscreenTool(snapshot: Snapshot): Tool | false {
  if (snapshot.fullscreen === 'impossible') return false;
  const isOn = snapshot.fullscreen === 'on';
  const face = isOn ? GLYPHS.shrink : GLYPHS.enlarge;
  return toolFor(snapshot, 'fullscreen', face, { type: 'toggleFullscreen' }, isOn);
}

function toolsOf(snapshot: Snapshot): (Tool | false)[] {
  const { gameModule, screen, settings, translate } = snapshot;
  const { ai, aiSpeed, overlay, noAi } = settings;
  const speed = translate('speed', { speed: aiSpeed });
  const overlayFace = gameModule.ui.namesOverlay ? translate('overlay') : GLYPHS.eye;
  const isWatching = ai && !noAi;
  return [
    isWatching && {
      name: 'speed',
      label: `${translate('aiSpeed')} ${speed}`,
      face: speed,
      intent: { type: 'nextSpeed' },
    },
    isWatching && toolFor(snapshot, 'overlay', overlayFace, { type: 'toggleOverlay' }, overlay),
    !noAi && toolFor(snapshot, 'ai', GLYPHS.robot, { type: 'toggleAi' }, ai),
    pauseTool(snapshot),
    muteTool(snapshot),
    toolFor(snapshot, 'help', GLYPHS.help, { type: 'toggleHelp' }, screen.name === 'help'),
    fullscreenTool(snapshot),
  ];
}

/** A tool that is not shown keeps its slot, so that the others keep their focus. */
export function toolRow(tools: readonly (Tool | false)[], dispatch: Dispatch): unknown[] {
  return tools.map((each) => (each ? tool(each, dispatch) : nothing));
}

export function pauseButton(snapshot: Snapshot, dispatch: Dispatch): TemplateResult {
  return tool(pauseTool(snapshot), dispatch);
}

export function toolbar(snapshot: Snapshot, dispatch: Dispatch): TemplateResult {
  return html`<div class="toolbar" part="toolbar">${toolRow(toolsOf(snapshot), dispatch)}</div>`;
}
