/** Shows JustDig's cast clip by clip and frame by frame. */
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, render, type TemplateResult } from 'lit';
import { DIRECTIONS, RIGHT, facingName, type Direction } from '../src/core/direction.js';
import { ACTIONS, framesOf, type Character } from '../src/games/just-dig/render/art/clips.js';
import { createLayer } from '../src/graphics/layer.js';
import type { Sprite } from '../src/graphics/sprite.js';

const CHARACTERS = Object.keys(ACTIONS) as Character[];
const FRAME_MS = 140;
const PAGE = 'padding: 16px; background: #2a1a30; color: #fffdf2; font: 14px system-ui';
const ROW = 'display: flex; flex-wrap: wrap; gap: 12px; align-items: center';

/** Copies the frames, since a canvas can be in only one place on a page. */
function strip(frames: readonly Sprite[], zoom: number): HTMLCanvasElement {
  const { width, height } = frames[0];
  const layer = createLayer(width * frames.length, height);
  frames.forEach((frame, index) => layer.drawImage(frame, index * width, 0));
  layer.canvas.style.cssText = `width: ${layer.canvas.width * zoom}px; image-rendering: pixelated`;
  return layer.canvas;
}

function createLab(): HTMLElement {
  const host = document.createElement('div');
  const shown = {
    character: 'digger' as Character,
    action: 'walk',
    facing: RIGHT as Direction,
    frame: 0,
    zoom: 6,
    playing: !matchMedia('(prefers-reduced-motion: reduce)').matches,
  };

  function menu<Choice>(
    label: string,
    choices: readonly Choice[],
    chosen: Choice,
    choose: (choice: Choice) => void,
    nameOf: (choice: Choice) => string = String,
  ): TemplateResult {
    const change = (event: Event): void =>
      choose(choices[(event.target as HTMLSelectElement).selectedIndex]);
    const options = choices.map(
      (choice) => html`<option .selected=${choice === chosen}>${nameOf(choice)}</option>`,
    );
    return html`<label
      >${label}
      <select @change=${change}>
        ${options}
      </select></label
    >`;
  }

  function show(changes: Partial<typeof shown>): void {
    Object.assign(shown, changes);
    if (!ACTIONS[shown.character].includes(shown.action)) shown.action = 'idle';
    const { character, action, facing, zoom, playing } = shown;
    const frames = framesOf(character, action, facing);
    const frame = (shown.frame = (shown.frame + frames.length) % frames.length);
    render(
      html`<div style=${PAGE}>
        <div style=${ROW}>
          ${menu('Character', CHARACTERS, character, (character) => show({ character, frame: 0 }))}
          ${menu('Clip', ACTIONS[character], action, (action) => show({ action, frame: 0 }))}
          ${menu('Facing', DIRECTIONS, facing, (facing) => show({ facing }), facingName)}
          ${menu('Zoom', [1, 2, 4, 6, 8, 12], zoom, (zoom) => show({ zoom }))}
          <button @click=${() => show({ playing: !playing })}>${playing ? 'Pause' : 'Play'}</button>
          <button @click=${() => show({ playing: false, frame: frame - 1 })}>Previous frame</button>
          <button @click=${() => show({ playing: false, frame: frame + 1 })}>Next frame</button>
          <span>Frame ${frame + 1} of ${frames.length}</span>
        </div>
        <div>${strip([frames[frame]], zoom)}</div>
        ${strip(frames, 2)}
      </div>`,
      host,
    );
  }

  show({});
  const timer = setInterval(() => {
    if (!host.isConnected) clearInterval(timer);
    else if (shown.playing) show({ frame: shown.frame + 1 });
  }, FRAME_MS);
  return host;
}

export default { title: 'Games/JustDig lab' } satisfies Meta;

export const CharacterLab: StoryObj = { render: createLab };

export const WholeSheet: StoryObj<{ zoom: number }> = {
  args: { zoom: 2 },
  argTypes: { zoom: { control: { type: 'range', min: 1, max: 6 } } },
  render: ({ zoom }) =>
    html`<div style=${PAGE}>
      ${CHARACTERS.flatMap((character) =>
        ACTIONS[character].map(
          (action) =>
            html`<h2>${character}: ${action}</h2>
              <div style=${ROW}>
                ${DIRECTIONS.map((facing) => strip(framesOf(character, action, facing), zoom))}
              </div>`,
        ),
      )}
    </div>`,
};
