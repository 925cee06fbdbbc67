/** The picture of a result, in the size that chat programs show whole. */
import { render } from 'lit';
import { createLayer, isReadable } from '../../graphics/layer.js';
import type { ReadonlyModel } from '../play/model.js';
import type { Simulation } from '../play/simulation.js';
import { painterOf, themeOf } from './painter.js';

const [WIDTH, HEIGHT] = [1200, 630];
/** The middle of the board, and the most room that it takes. */
const BOARD = { x: 845, y: 315, width: 640, height: 560 };
/** The logo heads a column, with the score and the stage under it. */
const LOGO = { x: 260, y: 165, width: 440, height: 210 };
const RIM = 8;

/** The game's drawn logo. A kit game whose title is set as text has none. */
function ownLogo({ gameModule }: ReadonlyModel, accent: string): HTMLCanvasElement | undefined {
  const holder = document.createElement('div');
  render(gameModule.ui.logo, holder);
  const box = holder.querySelector('svg')?.viewBox.baseVal;
  if (!box) return undefined;
  const zoom = Math.min(LOGO.width / box.width, LOGO.height / box.height) | 0 || 1;
  const layer = createLayer(box.width * zoom, box.height * zoom);
  layer.setTransform(zoom, 0, 0, zoom, -box.x * zoom, -box.y * zoom);
  for (const path of holder.querySelectorAll('path')) {
    layer.fillStyle = path.getAttribute('fill')!.replace('currentColor', accent);
    layer.fill(new Path2D(path.getAttribute('d')!));
  }
  return layer.canvas;
}

/**
 * A PNG file. It is made without waiting for anything, since a share sheet opens only while the
 * player's press still counts. Throws if a kit game draws a picture of its own that may not be read.
 */
export function resultCard(host: Element, model: ReadonlyModel, simulation: Simulation): File {
  const { gameModule, settings, run, translate } = model;
  const { size } = gameModule;
  const { accent, background, text, font } = themeOf(host, model);
  const card = createLayer(WIDTH, HEIGHT, false);

  function fill(colour: string, alpha: number, x = 0, y = 0, width = WIDTH, height = HEIGHT): void {
    Object.assign(card, { fillStyle: colour, globalAlpha: alpha }).fillRect(x, y, width, height);
    card.globalAlpha = 1;
  }
  function write(words: string, y: number, height: number, colour: string): void {
    card.font = `900 ${height}px ${font}`;
    // Long words get smaller by up to a half, and then narrower.
    const fit = Math.max(Math.min(LOGO.width / card.measureText(words).width, 1), 0.5);
    Object.assign(card, { font: `900 ${height * fit}px ${font}`, fillStyle: colour });
    card.fillText(words, LOGO.x, y, LOGO.width);
  }

  const zoom = Math.min(BOARD.width / size.width, BOARD.height / size.height);
  // After the last life the board is dim, and has no hero.
  const isLost = simulation === run.simulation && simulation.state.reason === 'lives';
  const state = (isLost && run.lastAlive) || simulation.state;
  const board = painterOf(model, Math.ceil(zoom)).draw({ state, previous: state }, 0);
  const [width, height] = [Math.round(size.width * zoom), Math.round(size.height * zoom)];
  const [left, top] = [BOARD.x - (width >> 1), BOARD.y - (height >> 1)];
  card.drawImage(board, 0, 0, WIDTH, Math.max((WIDTH * height) / width, HEIGHT));
  fill(background, 0.9);
  fill(accent, 1, left - RIM, top - RIM, width + 2 * RIM, height + 2 * RIM);
  Object.assign(card, { imageSmoothingEnabled: true, textAlign: 'center', textBaseline: 'middle' });
  card.drawImage(board, left, top, width, height);

  const given = host.querySelector<HTMLImageElement>('img[slot=logo], [slot=logo] img');
  const own = settings.values.labels?.title ? undefined : ownLogo(model, accent);
  if (given?.naturalWidth && isReadable(given)) {
    const fit = Math.min(LOGO.width / given.naturalWidth, LOGO.height / given.naturalHeight);
    const [wide, high] = [given.naturalWidth * fit, given.naturalHeight * fit];
    card.drawImage(given, LOGO.x - wide / 2, LOGO.y - high / 2, wide, high);
  } else if (own) card.drawImage(own, LOGO.x - (own.width >> 1), LOGO.y - (own.height >> 1));
  else write(translate('title'), LOGO.y, 100, accent);

  const { score, stage } = simulation.state;
  write(translate(score), 390, 170, text);
  write(`${translate('stage')} ${translate(stage)}`, 520, 60, accent);

  const bytes = atob(card.canvas.toDataURL().split(',')[1]);
  const data = new Uint8Array(bytes.length).map((_, at) => bytes.charCodeAt(at));
  return new File([data], `${gameModule.sim.name}-${score}.png`, { type: 'image/png' });
}
