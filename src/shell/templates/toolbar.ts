import { html, nothing, type TemplateResult } from 'lit/html.js';
import { GLYPHS } from '../icons/glyphs.js';
import type { Context } from './context.js';

function tool(
  name: string,
  label: string,
  face: unknown,
  press: () => void,
  pressed?: boolean,
): TemplateResult {
  return html`<button
    type="button"
    class="tool ${name}"
    aria-label=${label}
    title=${label}
    aria-pressed=${pressed ?? nothing}
    @click=${press}
  >
    ${face}
  </button>`;
}

export function pauseButton({ machine, commands, say }: Context): TemplateResult {
  const paused = machine.phase === 'paused' || machine.still;
  return tool('pause', say(paused ? 'resume' : 'pause'), paused ? GLYPHS.play : GLYPHS.pause, () =>
    commands.togglePause(),
  );
}

function aiButtons({ cabinet, settings, commands, say }: Context): TemplateResult {
  const { ai, aiSpeed, overlay } = settings.values;
  const speed = say('speed', { speed: aiSpeed });
  const overlayFace = cabinet.ui.spellsOverlay ? say('overlay') : GLYPHS.eye;
  return html`${ai ? tool('speed', `${say('aiSpeed')} ${speed}`, speed, () => commands.nextSpeed()) : nothing}
  ${ai ? tool('overlay', say('overlay'), overlayFace, () => commands.toggleOverlay(), overlay) : nothing}
  ${tool('ai', say('ai'), GLYPHS.robot, () => commands.toggleAi(), ai)}`;
}

export function toolbar(context: Context): TemplateResult {
  const { settings, commands, fullscreen, say } = context;
  const { muted, noAi } = settings.values;
  const sizeGlyph = fullscreen.isOn ? GLYPHS.shrink : GLYPHS.enlarge;
  return html`<div class="toolbar" part="toolbar">
    ${noAi ? nothing : aiButtons(context)} ${pauseButton(context)}
    ${tool('mute', say('mute'), muted ? GLYPHS.muted : GLYPHS.sound, () => commands.toggleMute(), muted)}
    ${tool('help', say('help'), GLYPHS.help, () => commands.toggleHelp(), commands.sheet === 'help')}
    ${fullscreen.isPossible ? tool('fullscreen', say('fullscreen'), sizeGlyph, () => fullscreen.toggle(), fullscreen.isOn) : nothing}
  </div>`;
}
