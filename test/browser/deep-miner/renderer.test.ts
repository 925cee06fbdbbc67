import { expect } from '@open-wc/testing';
import { Input } from '../../../src/core/input.js';
import { deepMiner } from '../../../src/games/deep-miner/game.js';
import { afterLooking, centreOf, withTile } from '../../../src/games/deep-miner/sim/ground.js';
import { minerSim } from '../../../src/games/deep-miner/sim/index.js';
import { AIR, isOre, TILES } from '../../../src/games/deep-miner/sim/tiles.js';
import { LAYERS, UPGRADES } from '../../../src/games/deep-miner/sim/tuning.js';
import { oreSprite } from '../../../src/games/deep-miner/render/art/ores.js';
import { createMinerRenderer, SIZE } from '../../../src/games/deep-miner/render/index.js';
import {
  cameraGoal,
  centreOf as middleOf,
  placeOf,
  TILE,
} from '../../../src/games/deep-miner/render/layout.js';
import { PICTURE_ROLES } from '../../../src/games/deep-miner/render/palette.js';
import { Camera } from '../../../src/graphics/camera.js';
import { rendererContract } from '../support/renderer-contract.js';
import { painter, same } from '../support/renderers.js';

function stateAt(column: number, row: number) {
  const state = minerSim.start({ seed: 'view', pace: 'standard', startStage: 1 });
  Object.assign(state.rig, centreOf(column, row));
  return state;
}

const draw = painter(createMinerRenderer, SIZE);
const paint = (...moment) => draw(...moment).canvas;

function alphasOf(canvas: HTMLCanvasElement) {
  const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((_, index) => index % 4 === 3);
}

rendererContract('Deep Miner', {
  game: deepMiner,
  sim: minerSim,
  createRenderer: createMinerRenderer,
  size: SIZE,
  tile: TILE,
  careless: (tick) => [Input.Left, Input.Down, Input.Down, Input.Up][Math.floor(tick / 200) % 4],
  put: (state, { x, y }) => Object.assign(state.rig, centreOf(x, y)),
  pixelOf({ x, y }, state) {
    // `observe()` gives the rig's centre, and a thought gives the tile that it is in.
    const place = middleOf({ x: Math.floor(x), y: Math.floor(y) });
    const camera = cameraGoal(placeOf(state.rig), SIZE);
    return { x: place.x - camera.x, y: place.y - camera.y };
  },
  // By the wall, where the camera stands still.
  walk: [1, 2, 3, 4, 5].map((x) => ({ x, y: 10 })),
  roles: PICTURE_ROLES,
  nonsense: { home: 'up', homeFuel: {}, later: 7 },
});

describe("Deep Miner's renderer", () => {
  it('fills the picture in the sky, in every layer and in the corners of the world', () => {
    for (const [index, row] of [-5, -5, ...LAYERS.map(({ top }) => top), 199, 199].entries()) {
      const alphas = alphasOf(paint(stateAt(index % 2 ? 39 : 0, row)));
      expect(
        alphas.every((alpha) => alpha === 255),
        `row ${row}`,
      ).to.equal(true);
    }
  }).timeout(10_000);

  it('shows a dug tile just as a fresh renderer would', () => {
    const state = stateAt(10, 45);
    const renderer = createMinerRenderer();
    const before = paint(state, {}, renderer);
    state.ground = withTile(withTile(state.ground, 12, 47, AIR), 13, 47, AIR);
    const after = paint(state, {}, renderer);
    expect(same(after, before)).to.equal(false);
    expect(same(after, paint(state))).to.equal(true);
  });

  it('hands its ground on to a renderer that shows any other place or run as a fresh one would', () => {
    let renderer = createMinerRenderer();
    const other = { ...stateAt(10, 45), ground: minerSim.start({ seed: 'other' }).ground };
    for (const state of [stateAt(10, 45), stateAt(38, 73), stateAt(12, 47), other]) {
      renderer = renderer.successor();
      expect(same(paint(state, {}, renderer), paint(state))).to.equal(true);
    }
  });

  it('looks the same whether or not tiles have been seen', () => {
    // Until the first sale, an arrow points at an ore that has been seen.
    const state = { ...stateAt(10, 90), score: 100 };
    const seen = { ...state, ground: afterLooking(state.ground, state.rig) };
    expect(same(paint(state), paint(seen))).to.equal(true);
  });

  it('gives every ore a silhouette of its own', () => {
    const ores = [...TILES.keys()].filter(isOre);
    expect(new Set(ores.map((ore) => alphasOf(oreSprite(ore)).join())).size).to.equal(19);
  });

  it('shows every step of every upgrade on the rig', () => {
    const state = stateAt(10, 120);
    const renderer = createMinerRenderer();
    const pictures = [paint(state, {}, renderer).toDataURL()];
    for (const [name, { prices }] of Object.entries(UPGRADES)) {
      for (let step = 0; step < prices.length; step++) {
        state.upgrades = { ...state.upgrades, [name]: state.upgrades[name] + 1 };
        pictures.push(paint(state, {}, renderer).toDataURL());
      }
    }
    expect(new Set(pictures).size).to.equal(pictures.length);
  }).timeout(10_000);

  it('draws a different wreck for each cause', () => {
    const renderer = createMinerRenderer();
    const pictures = (['fall', 'heat', 'fuel'] as const).map((deathCause) =>
      paint({ ...stateAt(10, 10), deathCause, wreckTicks: 1 }, {}, renderer).toDataURL(),
    );
    expect(new Set(pictures).size).to.equal(3);
  });

  it('is alive on the title screen, and still for a player who prefers reduced motion', () => {
    const state = stateAt(15, -1);
    expect(same(paint(state), paint(state, { time: 1.7 }))).to.equal(false);
    expect(
      same(paint(state, { reducedMotion: true }), paint(state, { reducedMotion: true, time: 1.7 })),
    ).to.equal(true);
  });
});

describe('the camera', () => {
  function lagAfter(ticks: number, ticksAFrame: number, speed: number) {
    const camera = new Camera(0.12, 72);
    let y = 0;
    for (let tick = 0; tick <= ticks; tick += ticksAFrame)
      ({ y } = camera.follow({ x: 0, y: tick * speed }, tick));
    return ticks * speed - y;
  }

  it('closes 12% of its distance in a tick', () => {
    const camera = new Camera(0.12, 72);
    camera.follow({ x: 0, y: 0 }, 0);
    camera.follow({ x: 50, y: 0 }, 0);
    expect(camera.follow({ x: 50, y: 0 }, 1)).to.deep.equal({ x: 6, y: 0 });
  });

  it('lags as far at any frame rate and game speed', () => {
    expect([0.25, 1, 2, 16].map((step) => lagAfter(16, step, 6))).to.deep.equal([41, 41, 41, 41]);
  });

  it('never lags by more than its leash', () => {
    expect(lagAfter(4, 1, 1000)).to.equal(72);
  });
});
