import { expect } from '@open-wc/testing';
import { createLayer } from '../../../src/graphics/layer.js';
import { interpolate, flash } from '../../../src/graphics/animation.js';
import { Particles } from '../../../src/graphics/particles.js';
import { Pool } from '../../../src/graphics/pool.js';
import { Shake } from '../../../src/graphics/shake.js';

describe('effects', () => {
  it('keeps only the newest when flooded, and none past their life', () => {
    const pool = new Pool<{ id: number; life: number }>(3);
    for (let id = 0; id < 100; id++) pool.add({ id, life: 1 });
    const seen: number[] = [];
    pool.play(0.5, ({ id }) => seen.push(id));
    pool.play(0.5, ({ id }) => seen.push(id));
    expect(seen).to.deep.equal([97, 98, 99]);
  });

  it('flies particles alike at every frame rate', () => {
    const [slow, fast, blank] = [2, 16, 0].map((frames) => {
      const context = createLayer(64, 64);
      const particles = new Particles();
      particles.emit({ count: 9, colors: ['#ffffff'], speed: 60, life: 1, size: 3 }, 32, 32);
      for (let frame = 0; frame < frames; frame++) {
        context.clearRect(0, 0, 64, 64);
        particles.draw(context, 0.25 / frames);
      }
      return context.canvas.toDataURL();
    });
    expect(slow).to.equal(fast).and.not.equal(blank);
  });

  it('shakes briefly, and not at all for a player who prefers reduced motion', () => {
    const shake = new Shake();
    shake.kick(4);
    expect(shake.offset({ elapsed: 0, time: 0.015, reducedMotion: false }).y).to.equal(4);
    expect(shake.offset({ elapsed: 0, time: 0.015, reducedMotion: true })).to.deep.equal({
      x: 0,
      y: 0,
    });
    expect(shake.offset({ elapsed: 0.5, time: 0.015, reducedMotion: false })).to.deep.equal({
      x: 0,
      y: 0,
    });
  });

  it('flashes three times a second at most, and holds steady with reduced motion', () => {
    const changes = (reducedMotion: boolean) => {
      const lit = Array.from({ length: 241 }, (_, frame) =>
        flash({ time: frame / 240, reducedMotion }, 20),
      );
      return lit.slice(1).filter((on, frame) => on !== lit[frame]).length;
    };
    expect(changes(false)).to.equal(6);
    expect(changes(true)).to.equal(0);
  });

  it('glides over a step but not over a jump', () => {
    expect(interpolate({ x: 0, y: 0 }, { x: 2, y: 0 }, 0.5, 5)).to.deep.equal({ x: 1, y: 0 });
    expect(interpolate({ x: 0, y: 0 }, { x: 9, y: 0 }, 0.5, 5)).to.deep.equal({ x: 9, y: 0 });
  });
});
