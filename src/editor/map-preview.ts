/** The board alone, drawn by the game's own renderer, for a map that may still have faults. */
import { writeMap, type LevelMap } from '../core/levels.js';
import { times } from '../core/math.js';
import type { EditorSupport } from '../graphics/editor-support.js';
import { createLayer } from '../graphics/layer.js';
import { memo } from '../graphics/memo.js';
import { DEFAULT_SKIN } from '../graphics/skin.js';
import type { Sprite } from '../graphics/sprite.js';

/** `stage` picks the scenery, as it will in play. */
export function drawMap(
  context: CanvasRenderingContext2D,
  support: EditorSupport,
  map: LevelMap,
  stage: number,
): void {
  const state = support.sim.start({
    seed: 'editor',
    pace: 'standard',
    startStage: stage,
    levels: writeMap(map),
  });
  const scale = context.canvas.width / support.size.width;
  context.setTransform(scale, 0, 0, scale, 0, 0);
  context.imageSmoothingEnabled = false;
  const still = { blend: 1, elapsed: 0, time: 1, thought: null, reducedMotion: true };
  support
    .createRenderer()
    .draw(context, { ...still, state, previous: state, skin: DEFAULT_SKIN, scale });
}

/** One picture with every letter on it, each in a row of its own at the left. */
const letterSheet = memo((support: EditorSupport): Sprite => {
  const { columns, rows, letters } = support.format;
  const rowOf = (letter = letters[0]): string =>
    (letter === '#' ? '###' : `.${letter}`).padEnd(columns, '.');
  const layer = createLayer(support.size.width, support.size.height);
  drawMap(layer, support, { rows: times(rows, (y) => rowOf(letters[y - 1])), queue: '' }, 1);
  return layer.canvas;
});

/** Fills a small canvas with what a letter looks like. */
export function drawLetter(
  canvas: HTMLCanvasElement,
  support: EditorSupport,
  letter: string,
): void {
  const { origin, tile, format } = support;
  canvas.width = canvas.height = tile;
  const top = origin.y + tile * (1 + format.letters.indexOf(letter));
  canvas.getContext('2d')?.drawImage(letterSheet(support), -origin.x - tile, -top);
}
