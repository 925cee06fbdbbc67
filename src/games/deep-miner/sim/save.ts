/** The save format, described in docs/saves.md. It is in tiles, points and names, not in our units. */
import * as v from 'valibot';
import { LEFT, RIGHT, facingName } from '../../../core/direction.js';
import { PACES } from '../../../core/game.js';
import { MOST_LIVES, TIME_LIMITS } from '../../../core/options.js';
import {
  SaveError,
  escapeText,
  escapedText,
  list,
  number,
  openSave,
  readFields,
  whole,
  type SaveCodec,
  type SavedRun,
} from '../../../core/save.js';
import { ticksLeft } from '../../../core/sim.js';
import { SEEN, layerAt, tileAt } from './ground.js';
import { startOn } from './lifecycle.js';
import { isBlocked } from './motion.js';
import { UPGRADE_NAMES } from './prices.js';
import { depthOf, fullHull, fullTank } from './readings.js';
import type { Ground, MinerState } from './state.js';
import { AIR, TILES, UNOBTANIUM, WALL, isOre, tileNamed } from './tiles.js';
import { CAPACITY, COLUMNS, FUEL, HULL, ROWS, TILE, TUNING, UPGRADES } from './tuning.js';

const GAME = 'deep-miner';
const VERSION = 1;
const LONGEST_REPLAY = 900_000;
/** Units a tick, in one tile a second. */
const SPEED = TILE / 60;
const LETTERS = TILES.map(({ letter }) => letter).join('');

function encode({ state, player, imported, replay }: SavedRun<MinerState>): string {
  const { seed, pace, tick, score, lives, over, cash, unobtaniumSold, deepest, rig, ground } =
    state;
  const spell = (letterOf: (stored: number) => string): string[] =>
    ground.map((row) => [...row].map(letterOf).join(''));
  return JSON.stringify({
    game: GAME,
    version: VERSION,
    player,
    seed: escapeText(seed),
    pace,
    tick,
    score,
    lives,
    over,
    cash,
    unobtaniumSold,
    deepest,
    ...Object.fromEntries(UPGRADE_NAMES.map((name) => [`${name}Level`, state.upgrades[name]])),
    // Left out where they do not apply, so a plain run's save is what every release has written.
    imported: imported || undefined,
    timeLimit: state.timeLimit ?? undefined,
    startLives: state.startLives === TUNING.lives ? undefined : state.startLives,
    x: rig.x / TILE,
    y: rig.y / TILE,
    vx: rig.vx / SPEED,
    vy: rig.vy / SPEED,
    facing: facingName(rig.facing),
    fuel: state.fuel / FUEL,
    hull: state.hull / HULL,
    wreck: state.deathCause,
    cargo: state.cargo.map((ore) => TILES[ore].name),
    unobtaniumFrom: state.relicTiles,
    tiles: spell((stored) => LETTERS[stored & ~SEEN]),
    seen: spell((stored) => (stored & SEEN ? '1' : '0')),
    // Better a save without its inputs than one too large to load.
    replay: replay && replay.length < LONGEST_REPLAY ? replay : undefined,
  });
}

/** The world as rows of letters, each read as its place in `letters`. */
function grid(letters: string): v.GenericSchema<unknown, Uint8Array[]> {
  const row = v.pipe(
    v.string(),
    v.check(
      (text) => text.length === COLUMNS && [...text].every((letter) => letters.includes(letter)),
    ),
    v.transform((text) => Uint8Array.from(text, (letter) => letters.indexOf(letter))),
  );
  return list(row, ROWS, ROWS);
}

/** A figure that is saved as a number of `unit`s. The bounds and the result are in the sim's own. */
function measure(unit: number, least: number, most: number): v.GenericSchema<number> {
  return v.pipe(
    number(least / unit, most / unit),
    v.transform((value) => Math.round(value * unit)),
  );
}

const ORE = v.pipe(
  v.picklist(TILES.map(({ name }) => name)),
  v.transform(tileNamed),
  v.check(isOre),
);

function readGround(save: object): Ground {
  const { seen, tiles } = readFields(save, { seen: grid('01'), tiles: grid(LETTERS) });
  const ground = tiles.map((row, y) => row.map((tile, x) => tile + seen[y][x] * SEEN));
  for (let column: number = TUNING.pad[0]; column <= TUNING.station[1]; column++) {
    if (tileAt(ground, column, 0) !== WALL) throw new SaveError('saveNoGround');
  }
  return ground;
}

function readUpgrades(save: object, state: MinerState): void {
  for (const name of UPGRADE_NAMES) {
    const { first, prices } = UPGRADES[name];
    const field = `${name}Level`;
    const { [field]: level } = readFields(save, { [field]: whole(first, first + prices.length) });
    state.upgrades = { ...state.upgrades, [name]: level };
  }
}

function readTotals(save: object, state: MinerState): void {
  const { wreck, score } = readFields(save, {
    wreck: v.nullable(v.picklist(['fall', 'heat', 'fuel'])),
    score: whole(),
  });
  state.deathCause = wreck;
  state.wreckTicks = wreck ? TUNING.wreckPause : 0;
  state.score = score;
  const figures = readFields(save, {
    lives: whole(wreck ? 0 : 1, state.startLives),
    tick: whole(0, Math.min(ticksLeft(state) - 1, Number.MAX_SAFE_INTEGER)),
    cash: whole(0, score),
    unobtaniumSold: whole(0, TUNING.unobtanium.placed),
    fuel: measure(FUEL, 0, fullTank(state)),
    hull: measure(HULL, wreck ? 0 : 1, fullHull(state)),
  }) satisfies Partial<MinerState>;
  Object.assign(state, figures);
}

function readRig(save: object, { rig, ground }: MinerState): void {
  const { facing, ...motion } = readFields(save, {
    x: measure(TILE, 0, COLUMNS * TILE),
    y: measure(TILE, -TUNING.sky * TILE, ROWS * TILE),
    vx: measure(SPEED, -TUNING.topSide, TUNING.topSide),
    vy: measure(SPEED, -TUNING.topClimb, TUNING.topFall),
    facing: v.picklist(['left', 'right']),
  });
  Object.assign(rig, motion);
  rig.facing = facing === 'left' ? LEFT : RIGHT;
  rig.onGround = rig.vy === 0 && isBlocked(ground, rig.x, rig.y + 1);
  if (isBlocked(ground, rig.x, rig.y)) throw new SaveError('saveInRock');
}

function readHold(save: object, state: MinerState): void {
  const isWreck = state.deathCause !== null;
  const room = isWreck ? 0 : CAPACITY.cargo(state.upgrades.cargo);
  state.cargo = readFields(save, { cargo: list(ORE, 0, room) }).cargo;
  const carried = state.cargo.filter((ore) => ore === UNOBTANIUM).length;
  const dugTile = v.pipe(
    whole(COLUMNS),
    v.check((tile) => tileAt(state.ground, tile % COLUMNS, Math.floor(tile / COLUMNS)) === AIR),
  );
  state.relicTiles = readFields(save, {
    unobtaniumFrom: list(dugTile, carried, isWreck ? TUNING.unobtanium.placed : carried),
  }).unobtaniumFrom;
}

/** In stages, because what a field may hold depends on the fields before it. */
function decode(text: string): SavedRun<MinerState> {
  const save = openSave(GAME, VERSION, text);
  const { over, player, imported, replay, ...options } = readFields(save, {
    seed: escapedText,
    over: v.boolean(),
    pace: v.picklist(PACES),
    player: v.picklist(['human', 'ai']),
    imported: v.optional(v.boolean(), false),
    // The other fields stand by themselves, so a spoilt one costs only the replay.
    replay: v.fallback(v.optional(v.string()), undefined),
    timeLimit: v.optional(v.nullable(whole(TIME_LIMITS.least, TIME_LIMITS.most))),
    startLives: v.optional(whole(1, MOST_LIVES)),
  });
  if (over) throw new SaveError('saveEnded');
  const state = startOn({ ...options, startStage: 1 }, readGround(save));
  readUpgrades(save, state);
  readTotals(save, state);
  readRig(save, state);
  readHold(save, state);
  state.deepest = readFields(save, { deepest: whole(depthOf(state.rig), ROWS - 1) }).deepest;
  state.stage = layerAt(state.deepest) + 1;
  return { state, player, imported, replay };
}

export const minerSaves: SaveCodec<MinerState> = { encode, decode };
