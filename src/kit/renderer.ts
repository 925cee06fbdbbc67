import { Particles, type Burst } from '../graphics/particles.js';
import type { Renderer } from '../graphics/renderer.js';
import type { OwnState } from './define-game.js';
import type { ArcadeOptions, Frame } from './options.js';
import { CUE } from './world.js';

const SPARKS: Burst = { count: 12, colors: ['#ffffff'], speed: 70, life: 0.6, size: 2 };

export function rendererOf<State>(options: ArcadeOptions<State>): Renderer<OwnState<State>> {
  const particles = new Particles();
  const cues: string[] = [];
  return {
    react({ type }) {
      if (type.startsWith(CUE)) cues.push(type.slice(CUE.length));
    },
    draw(context, { state, previous, blend, time, elapsed, reducedMotion, thought }) {
      const frame: Frame<State> = {
        previous: previous.own,
        stage: state.stage,
        blend,
        time,
        calm: reducedMotion,
        thought,
        cues: cues.splice(0),
        burst: (x, y, burst) => particles.emit({ ...SPARKS, ...burst }, x, y),
      };
      context.fillStyle = '#000';
      context.fillRect(0, 0, options.size.width, options.size.height);
      context.save();
      try {
        options.draw(context, state.own, frame);
      } finally {
        context.restore();
      }
      particles.draw(context, elapsed);
    },
  };
}
