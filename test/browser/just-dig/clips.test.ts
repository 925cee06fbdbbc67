import { expect } from '@open-wc/testing';
import { DIRECTIONS, RIGHT } from '../../../src/core/direction.js';
import { ACTIONS, framesOf } from '../../../src/games/just-dig/render/art/clips.js';
import { drawFigure } from '../../../src/games/just-dig/render/characters.js';
import { createLayer } from '../../../src/graphics/layer.js';
import { DEFAULT_SKIN } from '../../../src/graphics/skin.js';

const pixelsOf = (canvas) =>
  new Uint32Array(
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer,
  );
const areaOf = (canvas) => pixelsOf(canvas).filter(Boolean).length;
const pictureOf = (canvas) => pixelsOf(canvas).join();
const filmOf = (frames) => [...new Set(frames.map(pictureOf))].sort().join('|');

describe('JustDig clips', () => {
  it('has all 35 actions', () => {
    const critter = 'idle walk windup attack recover inflate deflate pop crushed'.split(' ');
    expect(ACTIONS).to.deep.equal({
      digger: 'idle walk dig pump hurt respawn cheer'.split(' '),
      nib: critter,
      puffin: critter,
      mottle: [...critter, 'burrow'],
    });
  });

  for (const [character, actions] of Object.entries(ACTIONS)) {
    it(`gives every ${character} clip 2 to 6 frames that move, none blank, in all directions`, () => {
      for (const action of actions) {
        for (const facing of DIRECTIONS) {
          const frames = framesOf(character, action, facing);
          const name = `${action} facing ${facing}`;
          expect(frames.length, name).to.be.within(2, 6);
          expect(new Set(frames.map(pictureOf)).size, name).to.be.above(1);
          expect(Math.min(...frames.map(areaOf)), name).to.be.above(50);
        }
      }
    });

    it(`draws no two ${character} actions with the same frames`, () => {
      for (const facing of DIRECTIONS) {
        const films = actions.map((action) => filmOf(framesOf(character, action, facing)));
        expect(new Set(films).size).to.equal(actions.length);
      }
    });

    it(`draws the ${character} differently in each direction`, () => {
      for (const action of actions) {
        const films = DIRECTIONS.map((facing) => filmOf(framesOf(character, action, facing)));
        expect(new Set(films).size, action).to.equal(DIRECTIONS.length);
      }
    });
  }

  it('draws a critter larger the fuller it is, filling or leaking', () => {
    for (const kind of ['nib', 'puffin', 'mottle']) {
      for (const action of ['inflate', 'deflate']) {
        const [empty, half, full] = [0, 0.5, 1].map((fullness) => {
          const layer = createLayer(64, 64);
          drawFigure(
            layer,
            { skin: DEFAULT_SKIN, scale: 1, time: 0 },
            kind,
            action,
            RIGHT,
            fullness,
            32,
            32,
          );
          return areaOf(layer.canvas);
        });
        expect(half, `${kind} ${action}`).to.be.above(empty).and.below(full);
      }
    }
  });
});
