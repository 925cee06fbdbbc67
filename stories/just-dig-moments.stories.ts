/** Exact moments of JustDig: a staged board is played by the real rules, then frozen. */
import { DOWN, LEFT, RIGHT } from '../src/core/direction.js';
import { cellAt } from '../src/core/grid.js';
import { Input } from '../src/core/input.js';
import { advance, type SimEvent } from '../src/core/sim.js';
import type { DigThought } from '../src/games/just-dig/ai/thought.js';
import { BOARD, at, carve } from '../src/games/just-dig/sim/board.js';
import { addCritter, begin } from '../src/games/just-dig/sim/critter.js';
import type { DigEffect } from '../src/games/just-dig/sim/effects.js';
import { digSim } from '../src/games/just-dig/sim/index.js';
import type { DigState } from '../src/games/just-dig/sim/state.js';
import { CELL, TUNING, type Kind } from '../src/games/just-dig/sim/tuning.js';
import { SIZE, createDigRenderer } from '../src/games/just-dig/render/index.js';
import { createLayer } from '../src/graphics/layer.js';
import { DEFAULT_SKIN } from '../src/graphics/skin.js';

export default { title: 'Games/JustDig moments' };

type Staging = (state: DigState) => void;
interface Story {
  render: () => HTMLCanvasElement;
}

const SCALE = 2;
const cell = (x: number, y: number): number => cellAt(BOARD, x, y);

/** A gallery with the digger in it, a shaft at its far end, and a sealed den below. */
function gallery(state: DigState): void {
  Object.assign(state, { tick: 1, phase: 'playing', critters: [], queue: [], dens: [cell(9, 11)] });
  Object.assign(state.digger, { x: 4 * CELL, y: 6 * CELL, facing: RIGHT });
  state.tunnels.fill(0);
  state.rocks = [{ id: 99, cell: cell(9, 2), state: 'resting', ticks: 0, crushed: 0 }];
  state.gems = [cell(2, 3), cell(7, 9), cell(3, 12)];
  for (let x = 2; x < 10; x++) carve(state.tunnels, cell(x, 6));
  for (let y = 4; y < 13; y++) carve(state.tunnels, cell(9, y));
}

function critter(kind: Kind, x: number, y: number, isStunned = false): Staging {
  return (state) => {
    carve(state.tunnels, cell(x, y));
    const added = Object.assign(addCritter(state, kind, cell(x, y)), { cooldown: 0, facing: LEFT });
    if (isStunned) begin(added, 'recover', 600);
  };
}

function thoughtOf({ critters, tick }: DigState): DigThought {
  return {
    label: 'thoughtDodge',
    reason: 'DODGING!',
    route: [cell(4, 5), cell(5, 5), cell(6, 5), cell(7, 5)].map(at),
    target: at(critters[0].cell),
    threats: critters.flatMap(({ targets, ticks }) =>
      targets.map((each) => ({ ...at(each), tick: tick + ticks })),
    ),
  };
}

function moment(
  wave: number,
  ticks: number,
  stagings: Staging[] = [],
  input: Input = 0,
  think?: typeof thoughtOf,
): Story {
  return {
    render() {
      const state = digSim.start({ seed: 'moments', pace: 'standard', startStage: wave });
      for (const stage of stagings.length > 0 ? [gallery, ...stagings] : []) stage(state);
      const view = createDigRenderer();
      const context = createLayer(SIZE.width * SCALE, SIZE.height * SCALE);
      context.scale(SCALE, SCALE);
      context.canvas.style.cssText = 'max-width: 100%; image-rendering: pixelated';
      for (let tick = 1; tick <= ticks; tick++) {
        const events: SimEvent<DigEffect>[] = [];
        advance(digSim, state, input, events);
        for (const event of events) view.react(event, state);
        const thought = think?.(state) ?? null;
        context.clearRect(0, 0, SIZE.width, SIZE.height);
        view.draw(context, {
          state,
          previous: state,
          blend: 1,
          elapsed: 1 / 60,
          time: tick / 60,
          thought,
          reducedMotion: false,
          skin: DEFAULT_SKIN,
          scale: SCALE,
        });
      }
      return context.canvas;
    },
  };
}

const nib = critter('nib', 5, 6);
const puffin = critter('puffin', 7, 6);
const mottle = critter('mottle', 6, 9);
const bystander = critter('nib', 2, 10);
const pumped = [critter('nib', 6, 6), bystander];
const shielded: Staging = (state) => void (state.digger.protection = TUNING.protection);
const undermined: Staging = (state) => carve(state.tunnels, cell(9, 3));
const inShaft: Staging = (state) => void (state.digger.x = 9 * CELL);
const gemBelow: Staging = (state) => void (state.gems = [cell(4, 7)]);
const queued: Staging = (state) => void (state.queue = ['puffin']);
const stuck: Staging = (state) => void (state.idleTicks = TUNING.rescue - 1);
/** The critter takes aim, and then the digger is out of harm's way. */
const dodged: Staging = (state) => {
  advance(digSim, state, 0, []);
  state.digger.x = 2 * CELL;
};
const underRock = [
  undermined,
  bystander,
  critter('nib', 9, 5, true),
  critter('puffin', 9, 6, true),
  critter('mottle', 9, 7, true),
];

export const GardenCrumbs = moment(1, 50);
export const SodaCaves = moment(5, 50);
export const MooncakeDepths = moment(9, 50);
export const Digging = moment(1, 27, [bystander], DOWN);
export const NibTelegraph = moment(1, 12, [nib]);
export const NibBite = moment(1, 27, [nib, dodged]);
export const PuffinTelegraph = moment(4, 30, [puffin]);
export const PuffinBreath = moment(4, 66, [puffin, dodged]);
export const MottleTelegraph = moment(7, 35, [mottle]);
export const MottleCrossing = moment(7, 70, [mottle, dodged]);
export const PuffinUnderfoot = moment(4, 30, [critter('puffin', 4, 6)]);
export const MottleNextDoor = moment(7, 35, [critter('mottle', 5, 6)]);
export const Hurt = moment(4, 90, [puffin]);
export const Bitten = moment(1, 70, [nib]);
export const Bumped = moment(7, 130, [mottle]);
export const Squashed = moment(1, 150, [undermined, bystander, inShaft]);
export const GemTaken = moment(4, 24, [bystander, gemBelow], DOWN);
export const WaveClear = moment(1, 104, [critter('nib', 6, 6)], Input.Action);
export const HoseMiss = moment(1, 6, [bystander], Input.Action);
export const FirstPuff = moment(1, 14, pumped, Input.Action);
export const SecondPuff = moment(1, 42, pumped, Input.Action);
export const ThirdPuff = moment(1, 70, pumped, Input.Action);
export const Pop = moment(1, 90, pumped, Input.Action);
export const ShakingRock = moment(1, 30, underRock);
export const TripleCrush = moment(1, 120, underRock);
export const ArrivalAndProtection = moment(4, 45, [queued, shielded]);
export const RescueTunnel = moment(7, 10, [bystander, stuck]);
export const Overlay = moment(7, 20, [puffin], 0, thoughtOf);
