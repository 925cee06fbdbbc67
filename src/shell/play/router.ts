/** What a key, a pad or a gamepad button does in the live game, by the screen that is showing. */
import { Input } from '../../core/input.js';
import { inputOf, type Action, type ActionSink } from '../../input/actions.js';
import { seatOf } from '../../input/seats.js';
import type { Dispatch, InputIntent, Intent } from '../contract/intents.js';
import type { Screen } from '../contract/screen.js';
import { DOUBLE_PRESS, isJustAsked, openPanel, phaseOf } from './selectors.js';
import { isDialog } from './screens.js';
import type { Context, Handlers, ReadonlyModel } from './model.js';

/** Milliseconds in which the game-over screen ignores keys. Each press of action starts them again. */
export const GAME_OVER_GRACE = 1000;
/** Milliseconds. A press of action this soon after one made in play is still meant for play. */
const TAPPING_GAP = 600;

type Shortcuts = Partial<Record<Action, Intent>>;

const SHORTCUTS: Shortcuts = {
  pause: { type: 'togglePause' },
  restart: { type: 'askRestart' },
  mute: { type: 'toggleMute' },
};
const SHORTCUTS_WITH_AI: Shortcuts = {
  ...SHORTCUTS,
  ai: { type: 'toggleAi' },
  overlay: { type: 'toggleOverlay' },
  speed1: { type: 'choose', change: { name: 'aiSpeed', value: 1 } },
  speed2: { type: 'choose', change: { name: 'aiSpeed', value: 2 } },
  speed4: { type: 'choose', change: { name: 'aiSpeed', value: 4 } },
};

/** One press of a key, a finger or a gamepad button, with every action that it is bound to. */
interface Press {
  source: string;
  actions: readonly Action[];
  input: Input;
}

/** Sends each press to the game, a menu or a command. */
export class Router implements ActionSink {
  readonly #model: ReadonlyModel;
  readonly #dispatch: Dispatch;
  #actedAt = -Infinity;
  /** The last press of action that the game-over screen has ignored. */
  #ignoredAt = -Infinity;
  /** The direction that is down on a menu. It moves the selection only if it is let go there. */
  #menuDirection: { press: Press; screen: Screen['name'] } | undefined;

  constructor(model: ReadonlyModel, dispatch: Dispatch) {
    this.#model = model;
    this.#dispatch = dispatch;
  }

  press(source: string, actions: readonly Action[]): boolean {
    // Escape is also the page's, to close its dialog, unless it pauses or closes something here.
    const isShared =
      source === 'Escape' && !this.#model.mode.isRunning && !isDialog(this.#model.screen);
    return this.#route({ source, actions, input: inputOf(actions) }) && !isShared;
  }

  release(source: string): void {
    this.#dispatch({ type: 'release', source });
    const menuDirection = this.#menuDirection;
    if (menuDirection?.press.source !== source) return;
    this.#menuDirection = undefined;
    if (menuDirection.screen !== this.#model.screen.name) return;
    const step = menuDirection.press.input & (Input.Up | Input.Left) ? -1 : 1;
    this.#dispatch({ type: 'moveInMenu', step });
  }

  #route(press: Press): boolean {
    const { actions } = press;
    const phase = phaseOf(this.#model);
    if (phase === 'playing') return this.#inPanel(press) || this.#inPlay(press);
    if (phase === 'over' && this.#isLeftOverFromPlay(press))
      return actions.includes('mute') ? this.#shortcut(press) : actions.length > 0;
    return this.#inMenu(press);
  }

  #isLeftOverFromPlay({ input }: Press): boolean {
    const { environment, enteredAt } = this.#model;
    const since = input === Input.None ? enteredAt : Math.max(enteredAt, this.#ignoredAt);
    if (environment.now() - since >= GAME_OVER_GRACE) return false;
    if (input === Input.Action) this.#ignoredAt = environment.now();
    return true;
  }

  #inPlay(press: Press): boolean {
    const { source, input } = press;
    if (input === Input.None) return this.#shortcut(press);
    if (!this.#model.mode.isSteering) return true;
    this.#dispatch({ type: 'hold', source, input });
    if (input === Input.Action) this.#actedAt = this.#model.environment.now();
    return true;
  }

  /** A game's own panel takes down, and action once down has reached a button. The rest steer. */
  #inPanel(press: Press): boolean {
    const { actions, input } = press;
    if (!openPanel(this.#model) || actions.includes('pause')) return false;
    const chooses =
      input === Input.Action
        ? this.#model.page.focus === 'menu'
        : !input && actions.includes('start');
    if (input === Input.Down) this.#dispatch({ type: 'moveInMenu', step: 1, entersFirst: true });
    else if (chooses) this.#choose(press, 'focused');
    else return false;
    return true;
  }

  #inMenu(press: Press): boolean {
    const { source, actions, input } = press;
    const phase = phaseOf(this.#model);
    const pauses = actions.includes('pause');
    // A gamepad's Start is bound to both: it starts from a screen, and resumes from a pause.
    if (actions.includes('start') && !(pauses && phase === 'paused')) {
      this.#choose(press, pauses ? 'first' : 'focused');
      return true;
    }
    if (!pauses) this.#dispatch({ type: 'wake' });
    if (input === Input.None || input === Input.Action) return this.#shortcut(press);
    // Held through a start or a resume, a direction counts from the first tick.
    this.#dispatch({ type: 'hold', source, input });
    if (phase !== 'demo') this.#menuDirection = { press, screen: this.#model.screen.name };
    return true;
  }

  #shortcut({ actions }: Press): boolean {
    const shortcuts = this.#model.settings.values.noAi ? SHORTCUTS : SHORTCUTS_WITH_AI;
    const intent = actions.map((action) => shortcuts[action]).find(Boolean);
    if (intent) this.#dispatch(intent);
    return intent !== undefined;
  }

  /** A menu may open under a player who is tapping action, which must not buy or confirm. */
  #choose({ input }: Press, button: 'focused' | 'first'): void {
    const now = this.#model.environment.now();
    if (input === Input.Action && now - this.#actedAt < TAPPING_GAP) this.#actedAt = now;
    else if (!isJustAsked(this.#model)) this.#dispatch({ type: 'chooseInMenu', button });
  }
}

/** Hands the person's buttons to the next tick. */
export function inputHandlersFor(context: Context): Handlers<InputIntent> {
  const { people } = context;
  let lastTap = { input: 0, time: -Infinity };
  return {
    hold({ source, input }) {
      const { buttons } = people[seatOf(source, context.run.seating === 'pair' ? 2 : 1)];
      buttons.press(source, input);
      // From a menu, only what is still held when play begins counts.
      if (!context.mode.isSteering) buttons.forgetTaps();
    },
    release: ({ source }) => people.forEach(({ buttons }) => buttons.release(source)),
    pointer: ({ report }) => context.run.pointer?.report(report),
    tap({ input }) {
      const time = context.environment.now();
      // A double press on an upgrade buys it once.
      if (input === lastTap.input && time - lastTap.time < DOUBLE_PRESS) return;
      lastTap = { input, time };
      people[0].buttons.tap(input);
    },
  };
}
