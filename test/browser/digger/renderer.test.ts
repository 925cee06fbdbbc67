import { expect } from '@open-wc/testing';
import { DIRECTIONS, DOWN, LEFT, RIGHT, UP } from '../../../src/core/direction.js';
import { PICTURE_ROLES } from '../../../src/games/digger/render/palette.js';
import { digest } from '../../digest.js';
import { advance, type SimEvent } from '../../../src/core/sim.js';
import { digger } from '../../../src/games/digger/game.js';
import { dig } from '../../../src/games/digger/sim/dirt.js';
import { diggerSim } from '../../../src/games/digger/sim/index.js';
import { newMonster } from '../../../src/games/digger/sim/monsters.js';
import type { DiggerState } from '../../../src/games/digger/sim/state.js';
import { CELL, COLUMNS, TUNING } from '../../../src/games/digger/sim/tuning.js';
import { GAUGE_LAMPS, machineSprite } from '../../../src/games/digger/render/art/machine.js';
import { monsterSprite } from '../../../src/games/digger/render/art/monsters.js';
import { bagLiftOf, placeOfWreck } from '../../../src/games/digger/render/death.js';
import { Ground } from '../../../src/games/digger/render/ground.js';
import { createDiggerRenderer, SIZE } from '../../../src/games/digger/render/index.js';
import { centreOf, TILE } from '../../../src/games/digger/render/layout.js';
import { rendererContract } from '../support/renderer-contract.js';
import { changesBetween, painter, same } from '../support/renderers.js';

const STAGES = [1, 2, 3, 4, 5, 6];

const start = (startStage = 1) => diggerSim.start({ seed: 'view', pace: 'standard', startStage });

const draw = painter(createDiggerRenderer, SIZE);
const paint = (...moment) => draw(...moment).canvas;

function brightness(canvas: HTMLCanvasElement, { x, y }: { x: number; y: number }) {
  const [red, green, blue] = canvas.getContext('2d')!.getImageData(x, y, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** Two tunnels, side by side on the bottom rows, where dirt is darkest. */
function twinTunnels(stage: number) {
  const state = start(stage);
  state.dug.fill(0);
  state.tunnels.fill(0);
  for (let x = 0; x < COLUMNS - 1; x++) {
    for (const y of [8, 9]) dig(state, y * COLUMNS + x, RIGHT, 0, CELL);
  }
  return state;
}

rendererContract('Digger', {
  game: digger,
  sim: diggerSim,
  createRenderer: createDiggerRenderer,
  size: SIZE,
  tile: TILE,
  careless: () => 0,
  put: (state, { x, y }) => Object.assign(state.digger, { x: x * CELL, y: y * CELL }),
  pixelOf: centreOf,
  walk: [5, 6, 7, 8, 9].map((x) => ({ x, y: 9 })),
  roles: PICTURE_ROLES,
  nonsense: { risky: 'all' },
});

describe("Digger's renderer", () => {
  it('only reads the state, and repaints dug ground just as a new renderer would paint it', () => {
    const state = start();
    const [renderer, ground] = [createDiggerRenderer(), new Ground()];
    const turns = [LEFT, UP, RIGHT, UP, LEFT, LEFT, DOWN];
    while (state.tick < 900) {
      const events: SimEvent[] = [];
      advance(diggerSim, state, turns[Math.floor(state.tick / 47) % turns.length], events);
      const hash = digest(state);
      for (const event of events) renderer.react(event, state);
      ground.pictureOf(state);
      if (state.tick % 16 === 0) paint(state, { elapsed: 1 / 60 }, renderer);
      expect(digest(state)).to.equal(hash);
    }
    expect(same(ground.pictureOf(state), new Ground().pictureOf(start()))).to.be.false;
    expect(same(ground.pictureOf(state), new Ground().pictureOf(state))).to.be.true;
  });

  it('shows an unbroken wall between side-by-side tunnels in every place', () => {
    for (const stage of STAGES) {
      const picture = new Ground().pictureOf(twinTunnels(stage));
      const [from, to] = [centreOf({ x: 0, y: 8.5 }), centreOf({ x: COLUMNS - 1, y: 8.5 })];
      for (let x = from.x; x < to.x; x += 3) {
        const wall = Math.max(
          ...[-3, -2, -1].map((up) => brightness(picture, { x, y: from.y + up })),
        );
        const tunnel = brightness(picture, { x, y: from.y - 10 });
        expect(wall, `stage ${stage}, x ${x}`).to.be.above(2 * tunnel);
      }
    }
  });

  it('shows a wall as gone once nobbins can pass it', () => {
    const state = twinTunnels(1);
    dig(state, 8 * COLUMNS + 5, DOWN, 0, TUNING.openThroughWall);
    expect(state.tunnels[9 * COLUMNS + 5] & UP).to.equal(UP);
    const picture = new Ground().pictureOf(state);
    const { x, y } = centreOf({ x: 5, y: 8.5 });
    for (const side of [-6, 0, 6])
      expect(brightness(picture, { x: x + side, y: y - 1 })).to.be.below(45);
  });

  it('lights the border in bonus mode in every place', () => {
    const border = { x: 0, y: 100 };
    for (const stage of STAGES) {
      const state = start(stage);
      const unlit = brightness(paint(state), border);
      state.bonusTicks = state.difficulty.bonusTicks;
      expect(brightness(paint(state), border)).to.be.above(unlit + 80);
    }
  });

  it('turns a hobbin to face each of the four ways', () => {
    const poses = DIRECTIONS.map((facing) =>
      monsterSprite('hobbin', 'hobbin', 'hungry', facing, 0),
    );
    expect(new Set(poses.map((pose) => pose.toDataURL())).size).to.equal(DIRECTIONS.length);
  });

  it('closes an iris between levels, but not on the title, the last death or with reduced motion', () => {
    const isDark = (changes: Partial<DiggerState>, reducedMotion = false) =>
      brightness(paint({ ...start(), ...changes }, { reducedMotion }), { x: 30, y: 3 }) < 25;
    const ending = { tick: 999, phaseTicks: 1 };
    expect(isDark({ ...ending, phase: 'cleared' })).to.be.true;
    expect(isDark({ ...ending, phase: 'cleared' }, true)).to.be.false;
    expect(isDark({ ...ending, phase: 'dying', lives: 0 })).to.be.false;
    expect(isDark({})).to.be.false;
  });

  it('keeps the killer beside the gravestone, and fades the other monsters', () => {
    const state: DiggerState = { ...start(), phase: 'dying', phaseTicks: 60, deathCause: 'nobbin' };
    const showsAt = (gap: number) => {
      const monster = { ...newMonster(9, state.digger.x + gap, state.digger.y), arrivalTicks: 0 };
      return !same(paint(state), paint({ ...state, monsters: [monster] }));
    };
    expect(showsAt(TUNING.touch - 1)).to.be.true;
    expect(showsAt(TUNING.touch)).to.be.false;
  });

  it('carries a wreck down with the bag that crushed it, and lays that bag on top', () => {
    const state: DiggerState = { ...start(), phase: 'dying', phaseTicks: 200, deathCause: 'bag' };
    const [above, killer] = state.bags;
    Object.assign(state.digger, { x: 0, y: 3 * CELL });
    Object.assign(above, { x: 0, y: CELL });
    Object.assign(killer, { x: 0, y: 6 * CELL });
    expect(placeOfWreck(state)).to.deep.equal(centreOf({ x: 0, y: 6 }));
    expect(bagLiftOf(killer, state)).to.be.above(0);
    expect(bagLiftOf(above, state)).to.equal(0);
  });

  it('marks the cells that a pilot finds risky', () => {
    const state = { ...start(), phase: 'playing' as const };
    const cell = { x: 7, y: 5 };
    const marks = changesBetween(
      draw(state),
      draw(state, { thought: { reason: '', risky: [cell] } }),
    );
    const { x, y } = centreOf(cell);
    expect(marks).not.to.be.empty;
    for (const mark of marks) expect(Math.hypot(mark.x - x, mark.y - y)).to.be.below(TILE);
  });

  it('has a different picture for every mood, charge and face, whichever way it is turned', () => {
    for (const facing of DIRECTIONS) {
      const sprites = [
        ...(['blink', 'fierce', 'happy', 'wrecked'] as const).map((mood) =>
          machineSprite(facing, mood, 0, 0, 0),
        ),
        ...Array.from({ length: GAUGE_LAMPS + 1 }, (_, lit) =>
          machineSprite(facing, 'awake', 0, lit, 0),
        ),
        ...(['nobbin', 'hobbin'] as const).flatMap((kind) =>
          (['hungry', 'gloating', 'frightened', 'dead'] as const).map((face) =>
            monsterSprite(kind, kind, face, facing, 0),
          ),
        ),
      ];
      expect(new Set(sprites.map((sprite) => sprite.toDataURL())).size).to.equal(sprites.length);
    }
  });
});
