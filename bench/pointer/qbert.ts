/** A simulated DinoQbert player. It clicks the next rock, and looks no further than one hop for danger. */
import type { Point } from '../../src/core/game.js';
import { placeOf, placeOfDisc, SIZE } from '../../src/games/qbert/render/layout.js';
import { cubeBeside } from '../../src/games/qbert/sim/hero.js';
import { qbertSim, type QbertView } from '../../src/games/qbert/sim/index.js';
import { CELLS, cubeAt, EXITS, hopsBetween, NO_CUBE } from '../../src/games/qbert/sim/pyramid.js';
import { QbertSteering } from '../../src/games/qbert/steering.js';
import { best, countClears } from './hand.js';

function player(view: QbertView, mark: Point | undefined): Point | undefined {
  const { player: hero, cubes, goal, discs } = view;
  const leaving = cubeAt(hero.row, hero.col);
  const from = mark ? cubeAt(mark.y, mark.x) : leaving;
  // It chooses while the hero stands, or flies to the marked rock.
  const isChoosing = mark ? hero.hopping && EXITS[leaving].includes(from) : !hero.hopping;
  if (!isChoosing || from === NO_CUBE) return undefined;

  const enemies = view.enemies.map(({ kind, row, col }) => ({ kind, cube: cubeAt(row, col) }));
  const disc = discs.find((each) => cubeBeside(each) === from);
  if (disc && enemies.some(({ kind, cube }) => kind === 'coily' && hopsBetween(cube, from) <= 3))
    return placeOfDisc(disc);

  const left = CELLS.flatMap(({ row, col }, cube) =>
    cubes[row][col] === goal || (mark && cube === from) ? [] : [cube],
  );
  const fear = (rock: number): number =>
    enemies.reduce((sum, { kind, cube }) => {
      const mayCome = kind === 'coily' || CELLS[rock].row >= CELLS[cube].row;
      return sum + (mayCome ? ([20, 10, 1.5][hopsBetween(cube, rock)] ?? 0) : 0);
    }, 0);
  const work = (rock: number): number =>
    Math.min(9, ...left.map((cube) => hopsBetween(rock, cube))) + EXITS[rock].length / 10;
  return placeOf(CELLS[best(EXITS[from], (rock) => fear(rock) + work(rock))!]);
}

export const game = {
  sim: qbertSim,
  size: SIZE,
  createSteering: () => new QbertSteering(),
  player,
};

/** On how many seeds it clears the first stage. */
export function measure(seeds: number, isTouch: boolean): number {
  return countClears(game, seeds, isTouch);
}
