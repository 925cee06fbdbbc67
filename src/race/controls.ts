/** The keys and gamepads of a race: each press goes to its person's lane, or to the race itself. */
import { ACTIONS, DEFAULT_KEYS, inputOf, type Action, type ActionSink } from '../input/actions.js';
import { Gamepads } from '../input/gamepad.js';
import { codeOf } from '../input/keyboard.js';
import { seatOf } from '../input/seats.js';
import type { Runner } from './race.js';
import type { Session } from './session.js';

const GAMEPAD_POLL = 16;
/** A key that works the button or the slider that has the focus. */
const NATIVE = { button: /^(Space|(Numpad)?Enter)$/, input: /^(Arrow|Home|End|Page)/ };

export interface Commands {
  start(): void;
  togglePause(): void;
  toggleMute(): void;
  /** `isAction`: by a key that is also someone's action in play. */
  rematch(isAction?: boolean): void;
  /** A press has been put to use. */
  onPress(): void;
}

export class Controls implements ActionSink {
  readonly #session: Session;
  readonly #commands: Commands;
  #stopPolling: (() => void) | undefined;

  constructor(session: Session, commands: Commands) {
    this.#session = session;
    this.#commands = commands;
  }

  keyDown(event: KeyboardEvent): void {
    const { race } = this.#session;
    const code = codeOf(event);
    const { localName } = event.composedPath()[0] as Element;
    if (!race || event.ctrlKey || event.metaKey || event.altKey) return;
    if (NATIVE[localName as keyof typeof NATIVE]?.test(code)) return;
    const person = this.#personAt(code);
    const keys = person?.keys ?? person?.racer.keys ?? DEFAULT_KEYS;
    const actions = ACTIONS.filter((action) => keys[action].includes(code));
    // A held key must not scroll the page either.
    const isUsed = event.repeat
      ? (race.isUnderWay || person !== undefined) && inputOf(actions) !== 0
      : this.press(code, actions);
    if (isUsed) event.preventDefault();
  }

  keyUp(event: KeyboardEvent): void {
    this.release(codeOf(event));
  }

  press(source: string, actions: readonly Action[]): boolean {
    const command = this.#commandFor(source, actions);
    command?.();
    if (command) this.#commands.onPress();
    return command !== undefined;
  }

  release(source: string): void {
    for (const { lane } of this.#session.race?.people ?? []) lane.keys.release(source);
  }

  /** Only while the race has the focus. */
  pollGamepads(pageWindow: Window | null): void {
    this.#stopPolling?.();
    this.#stopPolling = undefined;
    if (!pageWindow) return;
    const gamepads = new Gamepads(this, this.#session.race?.runners[0].racer.isDiagonal ?? false);
    gamepads.prime(pageWindow.navigator);
    const timer = pageWindow.setInterval(() => gamepads.poll(pageWindow.navigator), GAMEPAD_POLL);
    this.#stopPolling = () => pageWindow.clearInterval(timer);
  }

  #personAt(source: string): Runner | undefined {
    const people = this.#session.race?.people ?? [];
    return people[seatOf(source, Math.max(people.length, 1))];
  }

  #commandFor(source: string, actions: readonly Action[]): (() => unknown) | undefined {
    const { race } = this.#session;
    const commands = this.#commands;
    const person = inputOf(actions) ? this.#personAt(source) : undefined;
    const has = (action: Action): boolean => actions.includes(action);
    if (!race) return undefined;
    if (has('mute')) return commands.toggleMute;
    if (race.phase === 'over') {
      // A direction that is still being tapped must not scroll the podium away.
      if (!has('start')) return person && (() => {});
      return () => commands.rematch(person !== undefined);
    }
    if (race.phase === 'title') {
      if (person && race.people.length > 1) return () => this.#join(person);
      return has('start') ? commands.start : undefined;
    }
    if (has('pause') || (has('start') && (race.phase === 'paused' || race.people.length === 0)))
      return commands.togglePause;
    if (!person) return undefined;
    return () => !person.dropped && person.lane.keys.press(source, actions);
  }

  #join(person: Runner): void {
    const { race, joined } = this.#session;
    if (joined.add(person).size === race!.people.length) this.#commands.start();
  }
}
