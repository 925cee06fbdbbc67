import { Input } from '../../../src/core/input.js';
import { seconds } from '../../../src/core/time.js';

const STALL_TICKS = seconds(10);
const WAYS = [
  { name: 'up', input: Input.Up, dx: 0, dy: -1 },
  { name: 'down', input: Input.Down, dx: 0, dy: 1 },
  { name: 'left', input: Input.Left, dx: -1, dy: 0 },
  { name: 'right', input: Input.Right, dx: 1, dy: 0 },
];
const cellOf = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) });
const gap = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const toward = ({ x, y }, { dx, dy }, cells = 1) => ({ x: x + dx * cells, y: y + dy * cells });
const isAmong = (cell, cells) => cells.some((other) => gap(cell, other) === 0);

function choose({ player, cells }, { critters, rocks }, tick, isWaiting) {
  const here = cellOf(player);
  const prey = critters.filter(({ action }) => action !== 'arriving').map(cellOf);
  const isOpen = ({ x, y }) => cells[y]?.[x] === 'open';
  const inLine = (way, range) =>
    isOpen(toward(here, way)) && isAmong(toward(here, way, range), prey);
  const isMarked = (cell) =>
    critters.some(({ targets }) => isAmong(cell, targets)) ||
    rocks.some(({ x, y, state }) => state !== 'resting' && x === cell.x && y < cell.y);
  const steps = WAYS.filter((way) => {
    const cell = toward(here, way);
    return (
      cells[cell.y][cell.x] !== 'bedrock' && !isAmong(cell, rocks.map(cellOf)) && !isMarked(cell)
    );
  });

  if (isMarked(here)) return steps[0]?.input ?? Input.None;
  const aim = [1, 2].map((range) => WAYS.find((way) => inLine(way, range))).find(Boolean);
  if (aim && aim.name !== player.facing) return aim.input | Input.Action;
  // It presses afresh five times a second.
  if (aim || isAmong(here, prey)) return tick % 12 === 0 ? Input.None : Input.Action;
  if (isWaiting) return Input.None;
  const nearest = (way) => Math.min(...prey.map((cell) => gap(cell, toward(here, way))));
  return steps.sort((a, b) => nearest(a) - nearest(b))[0]?.input ?? Input.None;
}

/**
 * Lets the critters come, pumps what is in range and steps off marked cells. After a while without
 * points it walks at the nearest. It knows where it is, but sees critters and rocks as they were
 * `delay` ticks ago.
 */
export function slowPlayer(delay) {
  const seen = [];
  let scored = { score: 0, tick: 0 };
  return {
    act(run) {
      seen.push(run.observe());
      if (seen.length > delay + 1) seen.shift();
      if (run.score !== scored.score) scored = { score: run.score, tick: run.tick };
      return choose(seen.at(-1), seen[0], run.tick, run.tick - scored.tick < STALL_TICKS);
    },
  };
}
