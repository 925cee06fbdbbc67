import { expect } from '@open-wc/testing';
import { DOWN, LEFT, RIGHT, UP } from '../../../src/core/direction.js';
import { advance } from '../../../src/core/sim.js';
import { justDig } from '../../../src/games/just-dig/game.js';
import { START, carve, isOpen } from '../../../src/games/just-dig/sim/board.js';
import { addCritter, begin } from '../../../src/games/just-dig/sim/critter.js';
import { digSim } from '../../../src/games/just-dig/sim/index.js';
import { CELL, KINDS, TUNING } from '../../../src/games/just-dig/sim/tuning.js';
import { createDigRenderer, SIZE } from '../../../src/games/just-dig/render/index.js';
import { centreOf, TILE, toPixels } from '../../../src/games/just-dig/render/layout.js';
import { PICTURE_ROLES } from '../../../src/games/just-dig/render/palette.js';
import { rendererContract } from '../support/renderer-contract.js';
import { painter, same } from '../support/renderers.js';

function start() {
  const state = digSim.start({ seed: 'view', pace: 'standard', startStage: 1 });
  return Object.assign(state, { phase: 'playing' });
}

const paint = painter(createDigRenderer, SIZE);

function aiming(kind: (typeof KINDS)[number]) {
  const state = start();
  const lane = [START + 2, START + 3, START + 4];
  for (const cell of [START + 1, ...lane]) carve(state.tunnels, cell);
  const critter = addCritter(state, kind, START + 1);
  begin(critter, 'telegraph', 60);
  Object.assign(critter, { facing: RIGHT, targets: lane, trail: [START + 1, START + 2] });
  return { state, critter, lane };
}

rendererContract('JustDig', {
  game: justDig,
  sim: digSim,
  createRenderer: createDigRenderer,
  size: SIZE,
  tile: TILE,
  careless: () => 0,
  put: (state, { x, y }) => Object.assign(state.digger, { x: x * CELL, y: y * CELL }),
  pixelOf: toPixels,
  walk: [2, 3, 4, 5, 6].map((x) => ({ x, y: 1 })),
  roles: PICTURE_ROLES,
  nonsense: { threats: 7 },
});

describe("JustDig's renderer", () => {
  it('shows the same ground whether it watched the digging or began afterwards', () => {
    const state = start();
    const renderer = createDigRenderer();
    for (const way of [LEFT, DOWN, RIGHT, UP, LEFT]) {
      for (let tick = 0; tick < 32; tick++) {
        advance(digSim, state, way, []);
        paint(state, {}, renderer);
      }
      expect(same(paint(state, {}, renderer), paint(state))).to.equal(true);
    }
  });

  it('hands its ground on to a renderer that shows an earlier tick or another wave as a fresh one would', () => {
    const dug = start();
    for (let tick = 0; tick < 50; tick++) advance(digSim, dug, DOWN, []);
    let renderer = createDigRenderer();
    for (const state of [dug, start(), digSim.start({ seed: 'other', startStage: 4 }), dug]) {
      renderer = renderer.successor();
      expect(same(paint(state, {}, renderer), paint(state))).to.equal(true);
    }
  });

  it('keeps a half-dug hole after the digger has turned back', () => {
    const state = start();
    const renderer = createDigRenderer();
    for (const [way, ticks] of [
      [RIGHT, TUNING.tap + 6],
      [LEFT, 30],
    ]) {
      for (let tick = 0; tick < ticks; tick++) {
        advance(digSim, state, way, []);
        paint(state, {}, renderer);
      }
    }
    const { x, y } = centreOf(START);
    const redAt = (picture) => picture.getImageData(x + 22, y, 1, 1).data[0];
    expect(isOpen(state.tunnels, START + 1)).to.equal(false);
    expect(redAt(paint(state, {}, renderer))).to.be.below(redAt(paint(state)) / 2);
  });

  it('unrolls a new wave into the picture that a new renderer paints, and at once with reduced motion', () => {
    const state = digSim.start({ seed: 'view', pace: 'standard', startStage: 3 });
    const [renderer, calmView] = [createDigRenderer(), createDigRenderer()];
    for (const each of [renderer, calmView]) paint(state, {}, each);
    Object.assign(state, { phase: 'playing', critters: [], queue: [] });
    while (state.wave === 3) advance(digSim, state, 0, []);
    expect(
      same(paint(state, { reducedMotion: true }, calmView), paint(state, { reducedMotion: true })),
    ).to.equal(true);
    expect(same(paint(state, {}, renderer), paint(state))).to.equal(false);
    while (state.phaseTicks > TUNING.pause.ready / 2) {
      advance(digSim, state, 0, []);
      paint(state, {}, renderer);
    }
    expect(same(paint(state, {}, renderer), paint(state))).to.equal(true);
  });

  for (const kind of KINDS) {
    it(`shows a ${kind}'s countdown in a still picture with reduced motion`, () => {
      const { state, critter } = aiming(kind);
      const { x, y } = centreOf(kind === 'puffin' ? critter.cell : critter.targets[0]);
      const isRimWhite = () =>
        paint(state, { reducedMotion: true })
          .getImageData(x + 20, y, 1, 1)
          .data.every((level) => level === 255);
      expect(isRimWhite()).to.equal(true);
      critter.ticks = 5;
      expect(isRimWhite()).to.equal(false);
    });
  }

  it('draws a flame only as far as it reaches', () => {
    const { state, critter, lane } = aiming('puffin');
    Object.assign(critter, { action: 'attack', reach: 2 });
    const picture = paint(state);
    const burning = lane
      .map(centreOf)
      .map(({ x, y }) => picture.getImageData(x, y, 1, 1).data[0] > 200);
    expect(burning).to.deep.equal([true, true, false]);
  });
});
