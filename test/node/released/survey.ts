/** Plays a game in many ways, and notes every name that a bot meets. */
import { Input } from '../../../src/headless.js';

const TICKS_BETWEEN_LOOKS = 10;
const TICKS_BETWEEN_DETOURS = 500;
const HELD = [Input.None, Input.Up, Input.Down, Input.Left, Input.Right];

/** Notes each field as `player.x` or `bags[].y`, and each word in one as `bags[].state=falling`. */
function noteFields(value, path, note) {
  if (Array.isArray(value)) for (const item of value) noteFields(item, `${path}[]`, note);
  else if (typeof value === 'string') note(`${path}=${value}`);
  else if (value && typeof value === 'object') {
    for (const [key, field] of Object.entries(value)) {
      const name = path ? `${path}.${key}` : key;
      if (field !== undefined) note(name);
      noteFields(field, name, note);
    }
  }
}

/**
 * The expert plays, and now and then a careless copy of its run meets what it avoids. Calls
 * `note(kind, name)` for each name, and yields often, so that the caller can stop early.
 */
export function* survey(game, options, lastTick, note) {
  function step(run, input) {
    for (const event of run.step(input)) {
      if (event.type === 'score') note('reasons', event.reason);
      if (event.type === 'death') note('causes', event.cause);
      for (const field of Object.keys(event)) note('runEvents', `${event.type}.${field}`);
    }
    if (run.tick % TICKS_BETWEEN_LOOKS === 0)
      noteFields(run.observe(), '', (name) => note('observe', name));
  }
  function repeat(run, input, ticks) {
    for (let tick = 0; tick < ticks && !run.over; tick++) step(run, input);
  }

  const [run, pilot] = [game.start(options), game.pilot()];
  while (!run.over && run.tick < lastTick) {
    step(run, pilot.act(run));
    if (run.tick % TICKS_BETWEEN_LOOKS === 0)
      noteFields(pilot.thought, '', (name) => note('thought', name));
    if (run.tick % TICKS_BETWEEN_DETOURS > 0) continue;
    const copy = run.clone();
    const held = HELD[(run.tick / TICKS_BETWEEN_DETOURS) % HELD.length];
    for (let round = 0; round < 4; round++) {
      repeat(copy, held, 240);
      repeat(copy, Input.None, 180);
    }
    yield;
  }
  repeat(run, Input.None, lastTick);
}
