/** A clip's picture: the board, under a strip with the score, the title and the stage. */
import type { SimEvent } from '../core/sim.js';
import { createLayer } from '../graphics/layer.js';
import type { GameMedia, Moment } from '../shell/contract/seam.js';

/** The longer side of the board comes out near this many pixels. */
const AIM = 880;

interface Layout {
  scale: number;
  strip: number;
  width: number;
  height: number;
}

const even = (length: number): number => 2 * Math.ceil(length / 2);

/** Video keeps one colour for each 2 × 2 pixels, so art pixels stay crisp only at an even scale and place. */
export function layoutOf({ width, height }: GameMedia['size']): Layout {
  const scale = 2 * Math.round(AIM / 2 / Math.max(width, height)) || 1;
  const strip = even((width * scale) / 13);
  return { scale, strip, width: even(width * scale), height: even(height * scale) + strip };
}

export interface Frames {
  readonly canvas: HTMLCanvasElement;
  react(events: readonly SimEvent[], moment: Moment): void;
  draw(moment: Moment, elapsed: number): void;
}

export function framesOf(media: GameMedia): Frames {
  const { theme, translate } = media;
  const { scale, strip, width, height } = layoutOf(media.size);
  const painter = media.createPainter(scale);
  const layer = createLayer(width, height, false);
  const margin = strip / 4;
  layer.textBaseline = 'middle';

  function write(
    words: string,
    align: CanvasTextAlign,
    x: number,
    size: number,
    colour: string,
  ): void {
    const font = `900 ${Math.round(strip * size)}px ${theme.font}`;
    Object.assign(layer, { font, textAlign: align, fillStyle: colour });
    layer.fillText(words, x, strip * 0.54, width / 3 - margin);
  }

  return {
    canvas: layer.canvas,
    react(events, { state }) {
      for (const event of events) painter.react(event, state);
    },
    draw(moment, elapsed) {
      const { score, stage } = moment.state;
      // The host's background may be see-through.
      for (const fillStyle of ['#000', theme.background])
        Object.assign(layer, { fillStyle }).fillRect(0, 0, width, strip);
      layer.drawImage(painter.draw(moment, elapsed), 0, strip);
      write(translate(score), 'left', margin, 0.7, theme.text);
      write(translate('title'), 'center', width / 2, 0.5, theme.accent);
      write(`${translate('stage')} ${translate(stage)}`, 'right', width - margin, 0.45, theme.text);
    },
  };
}
