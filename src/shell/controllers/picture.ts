import type { HostElement } from '../host-element.js';
import type { RunState, SimEvent } from '../../core/sim.js';
import { forgetArt } from '../../graphics/memo.js';
import type { GameView, Scene } from '../../graphics/view.js';
import type { Cabinet } from '../cabinet.js';
import type { Match } from '../play/match.js';
import { Controller, onAbort, type View } from './controller.js';

/** Device pixels for each art pixel: enough for a 4K screen. */
const LARGEST_SCALE = 10;

type Moment = Pick<Scene<RunState>, 'blend' | 'elapsed' | 'thought' | 'calm'>;

/** The canvas, and the view that paints it. */
export class Picture extends Controller {
  readonly #cabinet: Cabinet;
  readonly #repaint: () => void;
  #observer: ResizeObserver | undefined;
  #canvas: HTMLCanvasElement | null = null;
  #cssWidth = 0;
  #time = 0;
  #showing: { match: Match; view: GameView<RunState> } | undefined;

  constructor(host: HostElement, cabinet: Cabinet, repaint: () => void) {
    super(host);
    this.#cabinet = cabinet;
    this.#repaint = repaint;
  }

  protected connect(view: View, signal: AbortSignal): void {
    const observer = new view.ResizeObserver(([{ target, contentRect }]) => {
      // The box on screen is the larger one under CSS zoom or a transform that enlarges.
      this.#cssWidth = Math.max(contentRect.width, target.getBoundingClientRect().width);
      this.#repaint();
    });
    this.#observer = observer;
    this.#watchPixelRatio(view, signal);
    const onRestored = (): void => {
      forgetArt();
      this.#showing = undefined;
      this.#repaint();
    };
    this.host.renderRoot.addEventListener('contextrestored', onRestored, { signal, capture: true });
    onAbort(signal, () => {
      observer.disconnect();
      this.#observer = undefined;
      this.#canvas = null;
    });
  }

  hostUpdated(): void {
    if (this.#canvas || !this.#observer) return;
    this.#canvas = this.host.renderRoot.querySelector('canvas');
    if (this.#canvas) this.#observer.observe(this.#canvas);
  }

  react(events: readonly SimEvent[], match: Match): void {
    const view = this.#viewOf(match);
    for (const event of events) view.react(event, match.state);
  }

  paint(match: Match, moment: Moment): void {
    const context = this.#sizedContext();
    if (!context) return;
    const { state, previous } = match;
    this.#time += moment.elapsed;
    this.#viewOf(match).draw(context, { ...moment, state, previous, time: this.#time });
  }

  /**
   * The bitmap is the smallest whole multiple of the art that covers the screen's pixels. The
   * browser shrinks it the rest of the way, so art pixels stay even and sharp at any size.
   */
  #sizedContext(): CanvasRenderingContext2D | null {
    const canvas = this.#canvas;
    const { width, height } = this.#cabinet.size;
    const pixels = this.#cssWidth * (this.view?.devicePixelRatio ?? 1);
    const scale = Math.min(Math.ceil(Math.round(pixels) / width), LARGEST_SCALE);
    if (!canvas || scale === 0) return null;
    if (canvas.width !== width * scale || canvas.height !== height * scale) {
      canvas.width = width * scale;
      canvas.height = height * scale;
    }
    const context = canvas.getContext('2d', { alpha: false });
    if (!context) return null;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.imageSmoothingEnabled = false;
    return context;
  }

  #viewOf(match: Match): GameView<RunState> {
    if (this.#showing?.match !== match) this.#showing = { match, view: this.#cabinet.view() };
    return this.#showing.view;
  }

  #watchPixelRatio(view: View, signal: AbortSignal): void {
    const onChange = (): void => {
      this.#watchPixelRatio(view, signal);
      this.#repaint();
    };
    view
      .matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`)
      .addEventListener('change', onChange, { signal, once: true });
  }
}
