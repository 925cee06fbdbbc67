import { defineGame, Input } from 'arcade-elements/headless';

export const SIDE = 16;
const WAYS = [
  { input: Input.Up, x: 0, y: -1 },
  { input: Input.Right, x: 1, y: 0 },
  { input: Input.Down, x: 0, y: 1 },
  { input: Input.Left, x: -1, y: 0 },
];

const isAt = (one, other) => one.x === other.x && one.y === other.y;
const next = (cell, way) => ({ x: cell.x + WAYS[way].x, y: cell.y + WAYS[way].y });
const isWall = ({ x, y }) => x < 0 || y < 0 || x >= SIDE || y >= SIDE;
const isBody = (body, cell) => body.slice(0, -1).some((part) => isAt(part, cell));

function freeCell(body, world) {
  const cells = [...Array(SIDE * SIDE).keys()].map((at) => ({ x: at % SIDE, y: (at / SIDE) | 0 }));
  const free = cells.filter((cell) => !body.some((part) => isAt(part, cell)));
  return free.length > 0 ? free[world.random(free.length)] : null;
}

/** Heads for the apple, by a way that leaves room for its whole body. */
function pilot() {
  function roomAt(body, first) {
    const room = [first];
    for (const cell of room)
      for (const beside of WAYS.map((_, way) => next(cell, way)))
        if (
          room.length < body.length &&
          !isWall(beside) &&
          !isBody(body, beside) &&
          !room.some((each) => isAt(each, beside))
        )
          room.push(beside);
    return room.length;
  }
  return {
    thought: null,
    act(run) {
      const { body, apple, wait } = run.observe();
      if (wait > 1) return Input.None;
      const gap = (cell) => Math.abs(cell.x - apple.x) + Math.abs(cell.y - apple.y);
      const [best] = WAYS.map(({ input }, way) => ({ input, cell: next(body[0], way) }))
        .filter(({ cell }) => !isWall(cell) && !isBody(body, cell))
        .sort(
          (one, other) =>
            roomAt(body, other.cell) - roomAt(body, one.cell) || gap(one.cell) - gap(other.cell),
        );
      const isNearer = best && gap(best.cell) < gap(body[0]);
      this.thought = { reason: isNearer ? 'TO THE APPLE' : 'MAKING ROOM', target: apple };
      return best?.input ?? Input.None;
    },
  };
}

export const snake = defineGame({
  name: 'snake-game',
  rules: 1,
  lives: 1,
  pilot,
  medals: ['apple', 'long', 'giant'],
  start(world) {
    const body = [4, 3, 2].map((x) => ({ x, y: 8 }));
    const apple = freeCell(body, world);
    return { body, tail: body[2], way: 1, turns: [], wait: 45, stride: 45, apple };
  },
  step(state, input, world) {
    // Two turns are kept, so that a quick U-turn is not missed.
    const turn = WAYS.findIndex((way) => way.input & input);
    const last = state.turns.at(-1) ?? state.way;
    if (turn >= 0 && turn % 2 !== last % 2 && state.turns.length < 2) state.turns.push(turn);
    if (--state.wait > 0) return;

    state.way = state.turns.shift() ?? state.way;
    const head = next(state.body[0], state.way);
    if (isWall(head)) return world.loseLife('wall');
    if (isBody(state.body, head)) return world.loseLife('tail');
    state.wait = state.stride = Math.max(10 - world.stage, 5) + (world.pace === 'relaxed' ? 4 : 0);
    state.body.unshift(head);
    state.tail = isAt(head, state.apple) ? state.body.at(-1) : state.body.pop();
    if (!isAt(head, state.apple)) return;

    world.award(10 * world.stage, 'apple');
    world.cue('eat');
    const medal = { 4: 'apple', 20: 'long', 50: 'giant' }[state.body.length];
    if (medal) world.medal(medal);
    if (state.body.length % 10 === 0) world.clearStage();
    const apple = freeCell(state.body, world);
    if (apple) state.apple = apple;
    else world.win();
  },
});
