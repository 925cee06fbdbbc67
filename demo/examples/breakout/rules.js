import { defineGame, Input, pointerAt } from 'arcade-elements/headless';

export const SIZE = { width: 160, height: 200 };
/** The paddle stands well above the bottom, which leaves room for a thumb. */
export const PADDLE = { y: 160, reach: 16 };
/** A digit is the hits that a brick takes. */
const WALLS = [
  '.111.111. 111111111 112111211 111111111 .1111111. ..11211.. ....1....',
  '1.1.2.1.1 111121111 .1111111. 112222211 .1111111. 1.1.1.1.1',
  '222...222 211111112 .11.2.11. .1122211. .11.2.11. 211111112 222...222',
];
const [LEFT, RIGHT, TOP] = [10, 150, 10];

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const newBall = (x) => ({ x, y: PADDLE.y - 3, across: 0, down: 0, wait: 150, returns: 0 });
const covers = ({ x, y }, ball) => Math.abs(ball.x - x - 8) < 10 && Math.abs(ball.y - y - 4) < 6;

function newBricks(stage) {
  const rows = WALLS[(stage - 1) % WALLS.length].split(' ');
  const brickAt = (hits, column, row) => ({ x: 8 + 16 * column, y: 32 + 8 * row, row, hits });
  return rows
    .flatMap((line, row) => [...line].map((hits, column) => brickAt(Number(hits), column, row)))
    .filter(({ hits }) => hits > 0);
}

/** `slant` is from -1, far to the left, to 1. The ball is quicker each time. */
function launch(ball, slant, world) {
  const speed = Math.min(1.6 + 0.2 * world.stage + 0.04 * ball.returns++, 3.6);
  if (ball.returns > 15) world.medal('rally');
  const pace = world.pace === 'relaxed' ? 0.7 : 1;
  ball.across = pace * speed * (0.8 * slant + (world.random(21) - 10) / 200);
  ball.down = -pace * speed * Math.sqrt(1 - 0.64 * slant * slant);
  world.cue('paddle');
}

/** Moves the ball along one axis, or turns it back from what it would hit. */
function move(state, axis, speed, world) {
  const next = { ...state.ball, [axis]: state.ball[axis] + state.ball[speed] };
  const brick = state.bricks.find((each) => covers(each, next));
  if (!brick && next.x >= LEFT && next.x <= RIGHT && next.y >= TOP) return (state.ball = next);
  state.ball[speed] *= -1;
  if (!brick || --brick.hits > 0) return world.cue('knock');
  state.bricks = state.bricks.filter(({ hits }) => hits > 0);
  state.broken = brick;
  world.award(10 * (7 - brick.row), 'brick');
  world.cue('break');
}

/** Goes to where the ball will come down, and meets it off centre to aim at a brick. */
const pilot = () => ({
  act(run) {
    const { ball, paddle, bricks } = run.observe();
    const span = RIGHT - LEFT;
    const flight = ball.down > 0 ? (ball.across * (PADDLE.y - ball.y)) / ball.down : 0;
    const landing = RIGHT - Math.abs((Math.abs(ball.x - LEFT + flight) % (2 * span)) - span);
    const aim = landing - clamp((bricks.at(-1).x + 8 - landing) / 6, -11, 11);
    const reason = ball.down > 0 ? 'MEETING THE BALL' : 'FOLLOWING THE BALL';
    this.thought = { reason, target: { x: landing, y: PADDLE.y } };
    const serve = ball.wait > 0 && ball.wait < 110 ? Input.Action : Input.None;
    return pointerAt(paddle + clamp(aim - paddle, -2, 2), PADDLE.y) | serve;
  },
});

export const breakout = defineGame({
  name: 'breakout-game',
  rules: 1,
  pointer: SIZE,
  pilot,
  medals: ['roof', 'rally', 'wall'],
  start: (world) => ({ paddle: 80, ball: newBall(80), bricks: newBricks(world.stage), held: 0 }),
  step(state, input, world) {
    const isPress = input & ~state.held & Input.Action;
    state.held = input;
    state.paddle = clamp(world.pointer.x, 8 + PADDLE.reach, SIZE.width - 8 - PADDLE.reach);
    if (state.ball.wait > 0) {
      Object.assign(state.ball, { x: state.paddle, wait: isPress ? 0 : state.ball.wait - 1 });
      if (state.ball.wait === 0) launch(state.ball, world.random(2) - 0.5, world);
      return;
    }
    move(state, 'x', 'across', world);
    move(state, 'y', 'down', world);
    const { ball } = state;
    if (ball.y < 24) world.medal('roof');
    const slant = (ball.x - state.paddle) / (PADDLE.reach + 3);
    if (ball.down > 0 && Math.abs(ball.y - PADDLE.y - 1) < 4 && Math.abs(slant) <= 1)
      launch(ball, slant, world);
    if (ball.y > SIZE.height) world.loseLife('miss');
    else if (state.bricks.length === 0) {
      world.medal('wall');
      world.clearStage();
      state.bricks = newBricks(world.stage);
    } else return;
    state.ball = newBall(state.paddle);
  },
});
