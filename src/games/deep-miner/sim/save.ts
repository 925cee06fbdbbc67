/** The save format, described in docs/saves.md. It is in tiles, points and names, not in our units. */
import { LEFT, RIGHT, facingName } from '../../../core/direction.js';
import { PACES } from '../../../core/game.js';
import {
  badSave,
  escapeText,
  listIn,
  numberIn,
  oneIn,
  openSave,
  textIn,
  wholeIn,
  type SaveCodec,
  type SaveFields,
} from '../../../core/save.js';
import { SEEN, layerAt, tileAt } from './ground.js';
import { startOn } from './lifecycle.js';
import { isBlocked } from './motion.js';
import { UPGRADE_NAMES } from './prices.js';
import { depthOf } from './readings.js';
import type { Ground, MinerState } from './state.js';
import { AIR, TILES, UNOBTANIUM, WALL, isOre, tileNamed, type TileName } from './tiles.js';
import { CAPACITY, COLUMNS, FUEL, HULL, ROWS, TILE, TUNING, UPGRADES } from './tuning.js';

const GAME = 'deep-miner';
const VERSION = 1;
/** Units a tick, in one tile a second. */
const SPEED = TILE / 60;
const LETTERS = TILES.map(({ letter }) => letter).join('');

function encode(state: MinerState, player: string): string {
  const { seed, pace, tick, score, lives, over, cash, unobtaniumSold, deepest, rig, ground } =
    state;
  const spell = (letterOf: (stored: number) => string): string[] =>
    ground.map((row) => Array.from(row, letterOf).join(''));
  return JSON.stringify({
    ...{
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
    },
    ...Object.fromEntries(UPGRADE_NAMES.map((name) => [`${name}Level`, state.upgrades[name]])),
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
  });
}

function readGround(fields: SaveFields): Ground {
  const rowsOf = (name: string, letters: string): Uint8Array[] =>
    listIn(fields, name, ROWS, ROWS, (row) => {
      const values =
        typeof row === 'string' && row.length === COLUMNS
          ? [...row].map((letter) => letters.indexOf(letter))
          : [-1];
      return values.includes(-1) ? undefined : Uint8Array.from(values);
    });
  const seen = rowsOf('seen', '01');
  const ground = rowsOf('tiles', LETTERS).map((row, y) =>
    row.map((tile, x) => tile + seen[y][x] * SEEN),
  );
  for (let column: number = TUNING.pad[0]; column <= TUNING.station[1]; column++) {
    if (tileAt(ground, column, 0) !== WALL)
      throw badSave('it is impossible, with no ground under the station');
  }
  return ground;
}

function readRig(fields: SaveFields, { rig, ground }: MinerState): void {
  const inUnits = (name: string, unit: number, least: number, most: number): number =>
    Math.round(numberIn(fields, name, least / unit, most / unit) * unit);
  rig.x = inUnits('x', TILE, 0, COLUMNS * TILE);
  rig.y = inUnits('y', TILE, -TUNING.sky * TILE, ROWS * TILE);
  rig.vx = inUnits('vx', SPEED, -TUNING.topSide, TUNING.topSide);
  rig.vy = inUnits('vy', SPEED, -TUNING.topClimb, TUNING.topFall);
  rig.facing = oneIn(fields, 'facing', ['left', 'right']) === 'left' ? LEFT : RIGHT;
  rig.onGround = rig.vy === 0 && isBlocked(ground, rig.x, rig.y + 1);
  if (isBlocked(ground, rig.x, rig.y))
    throw badSave('it is impossible, with the rig inside the rock');
}

function readHold(fields: SaveFields, state: MinerState): void {
  const isWreck = state.deathCause !== null;
  state.cargo = listIn(
    fields,
    'cargo',
    0,
    isWreck ? 0 : CAPACITY.cargo(state.upgrades.cargo),
    (name) => {
      const tile = tileNamed(name as TileName);
      return isOre(tile) ? tile : undefined;
    },
  );
  const carried = state.cargo.filter((ore) => ore === UNOBTANIUM).length;
  state.relicTiles = listIn(
    fields,
    'unobtaniumFrom',
    carried,
    isWreck ? TUNING.unobtanium.placed : carried,
    (item) => {
      const tile = Number.isInteger(item) ? (item as number) : -1;
      return tile >= COLUMNS &&
        tileAt(state.ground, tile % COLUMNS, Math.floor(tile / COLUMNS)) === AIR
        ? tile
        : undefined;
    },
  );
}

function decode(text: string): ReturnType<SaveCodec<MinerState>['decode']> {
  const fields = openSave(GAME, VERSION, text);
  const seed = textIn(fields, 'seed');
  if (oneIn(fields, 'over', [false, true])) throw badSave('its run has ended');
  const state = startOn(
    { seed, pace: oneIn(fields, 'pace', PACES), startStage: 1 },
    readGround(fields),
  );
  const upgrades = { ...state.upgrades };
  for (const name of UPGRADE_NAMES) {
    const { first, prices } = UPGRADES[name];
    upgrades[name] = wholeIn(fields, `${name}Level`, first, first + prices.length);
  }
  state.upgrades = upgrades;
  state.deathCause = oneIn(fields, 'wreck', [null, 'fall', 'heat', 'fuel'] as const);
  const isWreck = state.deathCause !== null;
  state.wreckTicks = isWreck ? TUNING.wreckPause : 0;
  state.lives = wholeIn(fields, 'lives', isWreck ? 0 : 1, TUNING.lives);
  state.tick = wholeIn(fields, 'tick');
  state.score = wholeIn(fields, 'score');
  state.cash = wholeIn(fields, 'cash', 0, state.score);
  state.unobtaniumSold = wholeIn(fields, 'unobtaniumSold', 0, TUNING.unobtanium.placed);
  state.fuel = Math.round(numberIn(fields, 'fuel', 0, CAPACITY.fuel(upgrades.fuel)) * FUEL);
  state.hull = Math.round(
    numberIn(fields, 'hull', isWreck ? 0 : 1 / HULL, CAPACITY.hull(upgrades.hull)) * HULL,
  );
  readRig(fields, state);
  readHold(fields, state);
  state.deepest = wholeIn(fields, 'deepest', depthOf(state.rig), ROWS - 1);
  state.stage = layerAt(state.deepest) + 1;
  return { state, player: oneIn(fields, 'player', ['human', 'ai'] as const) };
}

export const minerSaves: SaveCodec<MinerState> = { encode, decode };
