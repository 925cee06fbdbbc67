/** Watches the input that reaches a game's rules, and stands in for a gamepad. */
import { LISTED } from '../../games.js';
import { frames, replace, until } from './page.js';

export const simOf = (tag) =>
  LISTED.map(({ gameModule }) => gameModule.sim).find(({ name }) => name === tag);

/** The input of each tick from now on. The rules stand still meanwhile, so no test ends in a death. */
export function inputsOf(tag) {
  const inputs = [];
  replace(simOf(tag), 'step', (_, input) => inputs.push(input));
  /** The input once all that was pressed so far has been seen. */
  async function settled() {
    const count = inputs.length;
    await until(() => inputs.length > count + 3);
    return inputs.at(-1);
  }
  return Object.assign(inputs, { settled });
}

const BUTTONS = { A: 0, Start: 9, up: 12, down: 13, left: 14, right: 15 };

export function plugInGamepad() {
  const pad = {
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  };
  let polls = 0;
  replace(navigator, 'getGamepads', () => (polls++, [null, pad]));
  async function set(change) {
    change();
    const before = polls;
    await until(() => polls > before);
    await frames(1);
  }
  return {
    polls: () => polls,
    tilt: (x, y) => set(() => (pad.axes = [x, y, 0, 0])),
    async tap(name) {
      for (const pressed of [true, false])
        await set(() => (pad.buttons[BUTTONS[name]].pressed = pressed));
    },
  };
}
