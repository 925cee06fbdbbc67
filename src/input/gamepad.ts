import type { Action, ActionSink } from './actions.js';

/** Button numbers of the standard mapping. */
const BUTTONS: readonly (readonly [number, Action])[] = [
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
  [0, 'action'],
  [9, 'pause'],
];
/** A is also "yes" on a menu, and Start both starts and pauses. */
const ALSO_STARTS: readonly Action[] = ['action', 'pause'];
const DEAD_ZONE = 0.5;
/** A stick axis counts when it is at least this share of the other, so that diagonals hold both. */
const DIAGONAL_SHARE = 0.7;
/** A direction that is held lets go only this much past where it took hold, since a stick jitters. */
const SLACK = 0.2;

function stickActions(x: number, y: number, diagonal: boolean, held: readonly Action[]): Action[] {
  if (Math.hypot(x, y) < DEAD_ZONE - (held.length > 0 ? SLACK : 0)) return [];
  // On a board of diagonals, pushing up and to the left means `up`.
  const [right, down] = diagonal ? [(x - y) / Math.SQRT2, (x + y) / Math.SQRT2] : [x, y];
  const axes: [Action, number][] = [
    [right < 0 ? 'left' : 'right', Math.abs(right)],
    [down < 0 ? 'up' : 'down', Math.abs(down)],
  ];
  const [[weaker, weak], [stronger, strong]] = axes.sort(([, one], [, other]) => one - other);
  const slack = held.includes(weaker) ? SLACK : 0;
  if (diagonal) return [slack && weak >= strong * (1 - 2 * slack) ? weaker : stronger];
  return weak >= strong * (DIAGONAL_SHARE - slack) ? [weaker, stronger] : [stronger];
}

function connectedPads(navigator: Navigator): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter(
      (pad): pad is Gamepad => pad?.mapping === 'standard',
    );
  } catch {
    return []; // The page's policy forbids gamepads, or the browser has none.
  }
}

/** Gamepads send no events for their buttons, so this turns polls into presses and releases. */
export class Gamepads {
  readonly #sink: ActionSink;
  readonly #diagonal: boolean;
  /** By source, which names the gamepad by its place among those connected. */
  #held = new Map<string, Action>();
  /** What each gamepad's stick last held. */
  readonly #tilts: Action[][] = [];

  constructor(sink: ActionSink, diagonal: boolean) {
    this.#sink = sink;
    this.#diagonal = diagonal;
  }

  /** Notes what is held already, so that a press that brought the focus here does not act twice. */
  prime(navigator: Navigator): void {
    this.#held = this.#read(navigator);
  }

  poll(navigator: Navigator): void {
    const before = this.#held;
    const now = (this.#held = this.#read(navigator));
    for (const source of before.keys()) if (!now.has(source)) this.#sink.release(source);
    for (const [source, action] of now) {
      if (!before.has(source))
        this.#sink.press(source, ALSO_STARTS.includes(action) ? [action, 'start'] : [action]);
    }
  }

  #read(navigator: Navigator): Map<string, Action> {
    const held = connectedPads(navigator).flatMap(({ axes: [x = 0, y = 0], buttons }, pad) => {
      this.#tilts[pad] = stickActions(x, y, this.#diagonal, this.#tilts[pad] ?? []);
      const pressed = BUTTONS.filter(([index]) => buttons[index]?.pressed).map(
        ([, action]) => action,
      );
      return [...this.#tilts[pad], ...pressed].map(
        (action) => [`pad ${pad} ${action}`, action] as const,
      );
    });
    return new Map(held);
  }
}
