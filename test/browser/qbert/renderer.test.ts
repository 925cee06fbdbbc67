import { expect } from '@open-wc/testing';
import { qbert } from '../../../src/games/qbert/game.js';
import { pointAt } from '../../../src/games/qbert/sim/effects.js';
import { qbertSim } from '../../../src/games/qbert/sim/index.js';
import {
  BUTTONS,
  DOWN_RIGHT,
  UP_RIGHT,
  cubeAt,
  type Cell,
} from '../../../src/games/qbert/sim/pyramid.js';
import { ENEMY_KINDS, type QbertState } from '../../../src/games/qbert/sim/state.js';
import { creatureSprite } from '../../../src/games/qbert/render/art/creatures.js';
import { AIRBORNE } from '../../../src/games/qbert/render/art/colors.js';
import { createQbertRenderer, SIZE } from '../../../src/games/qbert/render/index.js';
import { placeOf, placeOfDisc, ROCK } from '../../../src/games/qbert/render/layout.js';
import { landOf, PICTURE_ROLES } from '../../../src/games/qbert/render/palette.js';
import { channels, pack } from '../../../src/graphics/color.js';
import { rendererContract } from '../support/renderer-contract.js';
import { changesBetween, painter, pixelsOf } from '../support/renderers.js';

const start = (startStage = 1) => qbertSim.start({ seed: 'view', pace: 'standard', startStage });

const paint = painter(createQbertRenderer, SIZE);

const picture = (...args: Parameters<typeof paint>) => paint(...args).canvas.toDataURL();

const NO_CUBES = [null, 7, { row: NaN, col: 0 }, { row: 1e9, col: 1 }, { x: 1, y: 1 }];

rendererContract('DinoQbert', {
  game: qbert,
  sim: qbertSim,
  createRenderer: createQbertRenderer,
  size: SIZE,
  tile: ROCK.width,
  startStage: 4,
  careless: (tick) => (tick % 45 ? 0 : BUTTONS[2 + ((tick / 45) % 2)]),
  put: (state, { row, col }) => Object.assign(state.hero, { cube: cubeAt(row, col) }),
  pixelOf: placeOf,
  walk: [1, 2, 3, 4, 5].map((row) => ({ row, col: 1 })),
  roles: PICTURE_ROLES,
  nonsense: { route: NO_CUBES, moves: NO_CUBES, reach: NO_CUBES },
});

describe("DinoQbert's renderer", () => {
  it('gives eight rounds their own tops, each plainly brighter than the last', () => {
    const palettes = [1, 2, 3, 4, 5, 6, 7, 8].map((stage) => landOf(stage).tops);
    expect(new Set(palettes.map(String)).size).to.equal(8);
    for (const tops of palettes) {
      const greys = tops
        .map(channels)
        .map(([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue);
      expect(Math.min(greys[1] - greys[0], greys[2] - greys[1]), String(tops)).to.be.above(40);
    }
  });

  it("ripples an undone cube in the colour that a skin's ground gives it", () => {
    const [state, skin] = [start(), { colours: { ground: '#a02020' }, pictures: {} }];
    const renderer = createQbertRenderer(skin);
    renderer.react({ type: 'land', change: 'undone', at: pointAt({ row: 3, col: 1 }) }, state);
    const shown = paint(state, { skin }, renderer);
    const pixels = pixelsOf(shown);
    const added = changesBetween(shown, paint(state, { skin })).map(
      ({ x, y }) => pixels[y * SIZE.width + x] | 0,
    );
    expect(added).to.include(pack(landOf(1, skin).tops[0]));
    expect(added).not.to.include(pack(landOf(1).tops[0]));
  });

  it('animates every enemy, and shows when it is frozen', () => {
    for (const kind of ENEMY_KINDS) {
      const look = (frame: number, isFrozen = false) =>
        creatureSprite(kind, frame, true, isFrozen).toDataURL();
      expect(look(0), kind).not.to.equal(look(1));
      expect(look(AIRBORNE), kind).not.to.equal(look(AIRBORNE, true));
    }
  });

  it('is alive at tick 0, and holds the scenery still for a player who prefers reduced motion', () => {
    const state = start();
    expect(picture(state, { time: 4 })).not.to.equal(picture(state));
    expect(picture(state, { time: 4, reducedMotion: true })).to.equal(
      picture(state, { reducedMotion: true }),
    );
  });

  it('shows a kept press, and the edge that the hero looks over', () => {
    const state = start();
    const teetering = { ...state, hero: { ...state.hero, heading: UP_RIGHT } } as const;
    const around = (shown: QbertState, cell: Cell) => {
      const { x, y } = placeOf(cell);
      return paint({ ...shown, discs: [] })
        .getImageData(x, y - 2, 4, 4)
        .data.join();
    };
    const [rock, air] = [
      { row: 1, col: 1 },
      { row: -1, col: 0 },
    ];
    expect(around({ ...state, queued: DOWN_RIGHT }, rock)).not.to.equal(around(state, rock));
    expect(around(teetering, air)).not.to.equal(around(state, air));
  });

  it('closes on the hero between rounds, unless the player prefers reduced motion', () => {
    const state = { ...start(), phase: 'cleared', phaseTicks: 1 } as const;
    const colours = (reducedMotion: boolean) =>
      new Set(
        new Int32Array(
          paint(state, { reducedMotion }).getImageData(0, 150, SIZE.width, 1).data.buffer,
        ),
      );
    expect(colours(false).size).to.equal(1);
    expect(colours(true).size).to.be.above(5);
  });

  it('warns of a disc only where it would kill the board', () => {
    const isMarked = (stage: number, row: number) => {
      const disc = { side: 'left', row } as const;
      const { x, y } = placeOfDisc(disc);
      const context = paint({ ...start(stage), discs: [disc] }, { reducedMotion: true });
      return context.getImageData(x - 4, y - 8, 1, 1).data.join() === '240,44,72,255';
    };
    expect([isMarked(17, 4), isMarked(17, 3), isMarked(1, 4)]).to.deep.equal([true, false, false]);
  });
});

describe("DinoQbert's points", () => {
  it("keep off every hop's tag while the overlay is on", () => {
    const state = Object.assign(start(), { phase: 'playing' });
    // Each cube, and each place one hop off the pyramid.
    const cells = Array.from({ length: 9 }, (_, at) => at - 1).flatMap((row) =>
      Array.from({ length: row + 3 }, (_, at) => ({ row, col: at - 1 })),
    );
    const moves = cells.map((cell) => ({ cell, survival: 1, hopsLeft: 20 }));
    const [bare, tagged] = [{}, { moves }].map((thought) => paint(state, { thought }));
    const tags = new Set(changesBetween(bare, tagged).map(({ x, y }) => `${x} ${y}`));

    const [quiet, scoring] = [[], [300, 500, 100]].map((won) => {
      const renderer = createQbertRenderer();
      paint(state, { thought: {} }, renderer);
      for (const points of won)
        renderer.react({ type: 'points', points, at: pointAt({ row: 4, col: 2 }) }, state);
      return paint(state, { thought: {}, elapsed: 0.1 }, renderer);
    });
    const figures = changesBetween(quiet, scoring);
    expect(figures.length).to.be.above(300);
    expect(figures.filter(({ x, y }) => tags.has(`${x} ${y}`))).to.be.empty;
  });
});
