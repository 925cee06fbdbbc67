import { advance } from '../../../src/core/sim.js';
import { PointerControl } from '../../../src/input/pointer.js';

/** A pointer on a scene of either digging game. Places are in cells. */
export function pointerOn(state, { sim, steering, size, toPixels }, isTouch = false) {
  const control = new PointerControl(steering);
  const [inputs, events] = [[], []];
  function wait(ticks) {
    for (let i = 0; i < ticks; i++) {
      inputs.push(control.next({ state, size }, 0));
      advance(sim, state, inputs.at(-1), events);
    }
  }
  const send =
    (type) =>
    (x, y, ticks = 1) => {
      control.report({ type, at: toPixels({ x, y }), isTouch, pixel: 1 });
      wait(ticks);
    };
  const [down, move, up] = ['down', 'move', 'up'].map(send);
  return {
    ...{ state, control, inputs, wait, down, move, up },
    count: (type) => events.filter((event) => event.type === type).length,
    place: () => [sim.observe(state).player.x, sim.observe(state).player.y],
    /** The inputs so far, without repeats. */
    changes: () => inputs.filter((input, index) => input !== inputs[index - 1]),
    click(x, y, ticks = 1) {
      down(x, y, 4);
      up(x, y, ticks);
    },
    swipe(across, downward, ticks = 1) {
      down(5, 5);
      move(5 + 2 * across, 5 + 2 * downward);
      up(5 + 2 * across, 5 + 2 * downward, ticks);
    },
  };
}
