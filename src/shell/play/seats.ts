/** A run has a seat for each player, and each seat has one source of input at a time. */
import type { Game, Pilot, Run, Thought } from '../../core/game.js';
import { Input } from '../../core/input.js';
import { Buttons, type DirectionMode } from '../../input/buttons.js';
import type { Settings } from '../settings/settings.js';

export interface InputSource {
  readonly kind: 'person' | 'pilot' | 'hostPilot';
  nextInput(run: Run): Input;
}

/** The one at the keys, the pads or the gamepad. They outlast any run. */
export class Person implements InputSource {
  readonly kind = 'person';
  readonly buttons: Buttons;

  constructor(directions: DirectionMode) {
    this.buttons = new Buttons(directions);
  }

  nextInput(): Input {
    return this.buttons.take();
  }
}

/** A built-in pilot or the host's own. */
class PilotSource implements InputSource {
  readonly kind: 'pilot' | 'hostPilot';
  readonly #pilot: Pilot<unknown, unknown>;
  readonly #settings: Settings;

  /** Throws what the host's `pilot` throws. */
  constructor(game: Game<unknown, unknown>, settings: Settings) {
    const { pilot, aiSkill } = settings.values;
    this.#settings = settings;
    this.kind = pilot ? 'hostPilot' : 'pilot';
    this.#pilot = pilot ? pilot() : game.pilot({ skill: aiSkill });
    if (!this.#pilot) throw new TypeError('`pilot` must return an object with an `act` method.');
  }

  get thought(): Thought<unknown> | null {
    return this.#pilot.thought ?? null;
  }

  nextInput(run: Run): Input {
    const input = this.#pilot.act(this.kind === 'hostPilot' ? run.clone() : run);
    if (Number.isInteger(input)) return input | 0;
    this.#settings.warnOnce(
      "pilot's act() gave no integer; pressing nothing. Allowed: Input values, joined with |.",
    );
    return Input.None;
  }
}

/** One player's place in a run, which a person and a pilot can hand to each other. */
export class Seat {
  readonly #person: Person;
  readonly #createPilot: () => PilotSource;
  #pilot: PilotSource | undefined;

  constructor(person: Person, game: Game<unknown, unknown>, settings: Settings) {
    this.#person = person;
    this.#createPilot = () => new PilotSource(game, settings);
  }

  get thought(): Thought<unknown> | null {
    return this.#pilot?.thought ?? null;
  }

  /** A pilot is made from the settings when it is first needed. */
  source(isAi: boolean): InputSource {
    return isAi ? (this.#pilot ??= this.#createPilot()) : this.#person;
  }

  dismissPilot(): void {
    this.#pilot = undefined;
  }
}
