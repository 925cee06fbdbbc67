import { html, nothing, type TemplateResult } from 'lit';
import type { Dispatch, Intent } from '../contract/intents.js';
import type { Snapshot } from '../contract/snapshot.js';
import { GLYPHS } from './icons/glyphs.js';

interface Tool {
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

function pauseTool({ isHeld, say }: Snapshot): Tool {
  return {
    name: 'pause',
    label: say(isHeld ? 'resume' : 'pause'),
    face: isHeld ? GLYPHS.play : GLYPHS.pause,
    intent: { type: 'togglePause' },
  };
}

/** In the order of the row. A tool that is not shown keeps its slot, so the others keep their focus. */
function toolsOf(snapshot: Snapshot): (Tool | false)[] {
  const { cabinet, screen, settings, fullscreen, say } = snapshot;
  const { ai, aiSpeed, overlay, noAi } = settings;
  const muted = settings.muted || settings.volume === 0;
  const speed = say('speed', { speed: aiSpeed });
  const switchFor = (name: string, face: Tool['face'], intent: Intent, isOn: boolean): Tool => ({
    name,
    label: say(name),
    face,
    intent,
    isPressed: isOn,
  });
  const overlayFace = cabinet.ui.spellsOverlay ? say('overlay') : GLYPHS.eye;
  const sizeFace = fullscreen === 'on' ? GLYPHS.shrink : GLYPHS.enlarge;
  const isWatching = ai && !noAi;
  return [
    isWatching && {
      name: 'speed',
      label: `${say('aiSpeed')} ${speed}`,
      face: speed,
      intent: { type: 'nextSpeed' },
    },
    isWatching && switchFor('overlay', overlayFace, { type: 'toggleOverlay' }, overlay),
    !noAi && switchFor('ai', GLYPHS.robot, { type: 'toggleAi' }, ai),
    pauseTool(snapshot),
    switchFor('mute', muted ? GLYPHS.muted : GLYPHS.sound, { type: 'toggleMute' }, muted),
    switchFor('help', GLYPHS.help, { type: 'toggleHelp' }, screen.name === 'help'),
    fullscreen !== 'impossible' &&
      switchFor('fullscreen', sizeFace, { type: 'toggleFullscreen' }, fullscreen === 'on'),
  ];
}

export function pauseButton(snapshot: Snapshot, dispatch: Dispatch): TemplateResult {
  return tool(pauseTool(snapshot), dispatch);
}

export function toolbar(snapshot: Snapshot, dispatch: Dispatch): TemplateResult {
  return html`<div class="toolbar" part="toolbar">
    ${toolsOf(snapshot).map((each) => (each ? tool(each, dispatch) : nothing))}
  </div>`;
}
