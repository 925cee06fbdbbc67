import type { RunState } from '../../core/sim.js';
import { looksEven, sizedContext, SlowFrameDetector } from '../../graphics/bitmap.js';
import { drawGhostName } from '../../graphics/ghost.js';
import { clearArtCache, retainArtCache } from '../../graphics/memo.js';
import { hasPictures, type Skin } from '../../graphics/skin.js';
import type { Renderer, Scene } from '../../graphics/renderer.js';
import type { Signal } from '../contract/snapshot.js';
import type { Simulation } from '../play/simulation.js';
import { shownThought, sizeOf } from '../play/selectors.js';
import { Controller, onAbort, type PageWindow } from './controller.js';

/** Milliseconds for which the first picture is baked before the page has a turn. */
const SLICE = 30;

interface Showing {
  simulation: Simulation;
  skin: Skin;
  renderer: Renderer<RunState, unknown>;
  /** What is left to bake before its first picture. */
  steps?: Iterator<unknown>;
}

/** The canvas, and the renderer that paints it. */
export class BoardCanvas extends Controller {
  readonly #slowFrames = new SlowFrameDetector();
  #observer: ResizeObserver | undefined;
  #canvas: HTMLCanvasElement | null = null;
  #cssWidth = 0;
  #time = 0;
  /** Drawing has thrown, and is tried again only once the game moves. */
  #hasFailed = false;
  #stopWatching: (() => void) | undefined;
  #showing: Showing | undefined;
  /** The first picture's art is ready. Later ones are baked as they are drawn. */
  #isBaked = false;
  #nextSlice: number | undefined;

  protected connect(pageWindow: PageWindow, signal: AbortSignal): void {
    const observer = new pageWindow.ResizeObserver(([{ target, contentRect }]) => {
      // The box on screen is the larger one under CSS zoom or a transform that enlarges.
      this.#cssWidth = Math.max(contentRect.width, target.getBoundingClientRect().width);
      this.#fit(contentRect);
      this.#paint(0);
    });
    this.#observer = observer;
    this.#watchPixelRatio(pageWindow, signal);
    const onRestored = (): void => {
      clearArtCache();
      this.#showing = undefined;
      this.#paint(0);
    };
    this.host.renderRoot.addEventListener('contextrestored', onRestored, { signal, capture: true });
    onAbort(signal, () => {
      observer.disconnect();
      pageWindow.clearTimeout(this.#nextSlice);
      this.#observer = this.#nextSlice = undefined;
      this.#canvas = null;
      // Later, so that a game that is only being moved keeps its art.
      queueMicrotask(() => this.pageWindow ?? this.#dropArt());
    });
  }

  hostUpdated(): void {
    if (!this.#canvas && this.#observer) {
      this.#canvas = this.host.renderRoot.querySelector('canvas');
      if (this.#canvas) this.#observer.observe(this.#canvas);
    }
    if (!this.machine.needsFrames && !this.#isDriven) this.#paint(0);
  }

  protected override onSignal(signal: Signal): void {
    const { model } = this.machine;
    if (!model.mode.isRunning) this.#slowFrames.rest();
    if (signal.type === 'changed') {
      this.#keepBoard();
    } else if (signal.type === 'advanced') {
      this.#slowFrames.note(signal.seconds);
      if (this.machine.needsFrames) this.#hasFailed = false;
      this.#paint(signal.seconds);
    } else if (signal.type === 'ticked') {
      for (const event of signal.events)
        this.#shown().renderer.react(event, model.mode.simulation.state);
    }
  }

  /** A race asks for this game's frames. */
  get #isDriven(): boolean {
    const { lane, isRunning } = this.machine.model.mode;
    return lane !== undefined && isRunning;
  }

  /** `elapsed` is 0 when a still picture is repainted. */
  #paint(elapsed: number, isSlice = false): void {
    if (!this.#isWorthPainting()) return;
    // The first call comes during the first layout, which is a long task already.
    if (!this.#showing && !this.#isBaked && !isSlice && !this.machine.model.mode.isSteering)
      return this.#askForSlice();
    const context = this.#sizedContext();
    if (!context || this.#hasFailed) return;
    this.#stopWatching ??= retainArtCache();
    try {
      this.#draw(context, elapsed, isSlice);
    } catch (error) {
      this.#hasFailed = true;
      this.machine.fail(error);
    }
  }

  #draw(context: CanvasRenderingContext2D, elapsed: number, isSlice: boolean): void {
    const began = performance.now();
    const showing = this.#shown();
    const scene = this.#sceneFor(context, elapsed);
    const steps = !this.#isBaked && (showing.steps ??= showing.renderer.prepare?.(scene));
    if (steps) {
      // Whoever steers cannot wait.
      const isUrgent = this.machine.model.mode.isSteering;
      const deadline = began + (isUrgent ? Infinity : isSlice ? SLICE : 0);
      while (!this.#isBaked && performance.now() < deadline) this.#isBaked = !!steps.next().done;
      if (!isUrgent) return this.#askForSlice();
    }
    showing.renderer.draw(context, scene);
    const { mode, run } = this.machine.model;
    const name = scene.ghost && (mode.rival ?? run.challenge)?.name;
    if (name) drawGhostName(context, name, scene.scale);
  }

  #askForSlice(): void {
    this.#nextSlice ??= this.pageWindow?.setTimeout(() => {
      this.#nextSlice = undefined;
      this.#paint(0, true);
    });
  }

  #sceneFor(context: CanvasRenderingContext2D, elapsed: number): Scene<RunState, unknown> {
    const { model } = this.machine;
    const simulation = model.mode.simulation;
    return {
      state: simulation.state,
      previous: simulation.previous,
      blend: model.mode.blend,
      elapsed,
      time: (this.#time += elapsed),
      thought: shownThought(model),
      target: model.mode.target,
      ghost: model.mode.ghost,
      size: model.page.size,
      skin: model.page.skin,
      look: model.look,
      scale: context.canvas.width / sizeOf(model).width,
      reducedMotion: model.page.reducedMotion,
    };
  }

  /** Out of a page, the canvas would not hear of a lost context. */
  #dropArt(): void {
    this.#stopWatching?.();
    this.#stopWatching = this.#showing = undefined;
  }

  /** The styles make the canvas taller than its game's board only for a game that can fill it. */
  #fit({ width, height }: DOMRectReadOnly): void {
    const { gameModule, page } = this.machine.model;
    const isUpright = height > (width * gameModule.size.height) / gameModule.size.width + 1;
    const size = isUpright && width > 0 ? gameModule.uprightSize?.(height / width) : undefined;
    if (size?.width !== page.size?.width || size?.height !== page.size?.height)
      this.updatePage({ size });
  }

  /** Guesses while the first report is on its way, so that the board is there in the first frame. */
  #isWorthPainting(): boolean {
    const { visibility } = this.machine.model.page;
    if (visibility !== 'unknown' || !this.pageWindow || this.#cssWidth === 0)
      return visibility === 'seen';
    const { top, bottom } = this.host.getBoundingClientRect();
    return bottom > 0 && top < this.pageWindow.innerHeight;
  }

  #sizedContext(): CanvasRenderingContext2D | null {
    const { model } = this.machine;
    const size = sizeOf(model);
    const pixelRatio = this.pageWindow?.devicePixelRatio ?? 1;
    const pixels = Math.round(this.#cssWidth * pixelRatio);
    // A skin's pictures and the name over a ghost have detail that is finer than the art.
    const needsDetail =
      model.gameModule.drawsFinely || hasPictures(model.page.skin) || model.run.challenge?.name;
    const isCoarse =
      !needsDetail && (this.#slowFrames.isSlow || looksEven(pixels / size.width, pixelRatio));
    return this.#canvas && sizedContext(this.#canvas, size, pixels, isCoarse);
  }

  /** A run mostly begins on the title screen's board, which need not be baked again. */
  #keepBoard(): void {
    const [showing, simulation] = [this.#showing, this.machine.model.mode.simulation];
    if (!showing || showing.simulation === simulation || showing.simulation.state.tick > 0) return;
    if (JSON.stringify(showing.simulation.state) === JSON.stringify(simulation.state))
      showing.simulation = simulation;
  }

  #shown(): Showing {
    const { gameModule, page } = this.machine.model;
    const simulation = this.machine.model.mode.simulation;
    const { skin } = page;
    const former = this.#showing?.skin === skin ? this.#showing : undefined;
    if (former?.simulation === simulation) return former;
    return (this.#showing = {
      simulation,
      skin,
      renderer: former?.renderer.successor?.() ?? gameModule.createRenderer(skin),
    });
  }

  #watchPixelRatio(pageWindow: PageWindow, signal: AbortSignal): void {
    const onChange = (): void => {
      this.#watchPixelRatio(pageWindow, signal);
      this.#paint(0);
    };
    pageWindow
      .matchMedia(`(resolution: ${pageWindow.devicePixelRatio}dppx)`)
      .addEventListener('change', onChange, { signal, once: true });
  }
}
