import { Particles, type Burst } from '../graphics/particles.js';
import type { Renderer } from '../graphics/renderer.js';
import type { KitState } from './define-game.js';
import type { Images } from './images.js';
import type { ArcadeOptions, Frame } from './options.js';
import { CUE_PREFIX } from './world.js';

const DEFAULT_BURST: Burst = { count: 12, colors: ['#ffffff'], speed: 70, life: 0.6, size: 2 };

export function rendererOf<State>(
  options: ArcadeOptions<State>,
  images: Images,
): Renderer<KitState<State>> {
  const particles = new Particles();
  const cues: string[] = [];
  let readable: Images['byName'] | undefined;
  return {
    react({ type }) {
      if (type.startsWith(CUE_PREFIX)) cues.push(type.slice(CUE_PREFIX.length));
    },
    draw(context, { state, previous, blend, time, elapsed, reducedMotion, thought, skin }) {
      if (skin.isForExport && images.isReady) readable ??= images.readable;
      const frame: Frame<State> = {
        previous: previous.custom,
        stage: state.stage,
        blend,
        time,
        calm: reducedMotion,
        thought,
        cues: cues.splice(0),
        images: readable ?? images.byName,
        burst: (x, y, burst) => particles.emit({ ...DEFAULT_BURST, ...burst }, x, y),
      };
      context.fillStyle = '#000';
      context.fillRect(0, 0, options.size.width, options.size.height);
      if (!images.isReady) return;
      context.save();
      try {
        options.draw(context, state.custom, frame);
      } finally {
        context.restore();
      }
      particles.draw(context, elapsed);
    },
  };
}
