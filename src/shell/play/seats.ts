/** A run has a seat for each player, and each seat has one source of input at a time. */
import type { Game, Pilot, Rival, Thought } from '../../core/game.js';
import { Input } from '../../core/input.js';
import type { RunState } from '../../core/sim.js';
import type { Size } from '../../graphics/renderer.js';
import { Buttons, type DirectionMode } from '../../input/buttons.js';
import { PointerControl } from '../../input/pointer.js';
import type { GameModule } from '../contract/game-module.js';
import type { Settings } from '../settings/settings.js';
import type { Simulation } from './simulation.js';

export interface InputSource {
  readonly kind: 'person' | 'pilot' | 'hostPilot';
  nextInput(simulation: Simulation, size: Size): Input;
}

/** The one at the keys, the pads or the gamepad. They outlast any run. */
export class Person {
  readonly buttons: Buttons;

  constructor(directions: DirectionMode) {
    this.buttons = new Buttons(directions);
  }
}

/** A person's buttons, and their pointer on the board. */
class PersonSource implements InputSource {
  readonly kind = 'person';
  readonly #buttons: Buttons;
  readonly #pointer: PointerControl<RunState> | undefined;

  constructor({ buttons }: Person, pointer: PointerControl<RunState> | undefined) {
    this.#buttons = buttons;
    this.#pointer = pointer;
  }

  nextInput({ state }: Simulation, size: Size): Input {
    const held = this.#buttons.take();
    const input = this.#pointer?.next({ state, size }, held) ?? held;
    this.#buttons.used |= input;
    return input;
  }
}

/** `seat` is given where the run has more than one, and `skill` where it is not the setting's. */
interface PilotOptions {
  seat?: number;
  skill?: Rival;
}

/** A built-in pilot or the host's own. */
class PilotSource implements InputSource {
  readonly kind: 'pilot' | 'hostPilot';
  readonly #pilot: Pilot<unknown, unknown>;
  readonly #settings: Settings;

  /** Throws what the host's `pilot` throws. */
  constructor(game: Game<unknown, unknown>, settings: Settings, { seat, skill }: PilotOptions) {
    const { pilot, aiSkill } = settings.values;
    this.#settings = settings;
    this.kind = pilot ? 'hostPilot' : 'pilot';
    this.#pilot = pilot
      ? seat === undefined
        ? pilot()
        : pilot({ seat })
      : game.pilot({ skill: skill ?? aiSkill, seat });
    if (!this.#pilot) throw new TypeError('`pilot` must return an object with an `act` method.');
  }

  get thought(): Thought<unknown> | null {
    return this.#pilot.thought ?? null;
  }

  nextInput({ run }: Simulation): Input {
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
  readonly pointer: PointerControl<RunState> | undefined;
  readonly #person: PersonSource;
  readonly #createPilot: () => PilotSource;
  #pilot: PilotSource | undefined;

  constructor(
    person: Person,
    { game, controls }: GameModule,
    settings: Settings,
    options: PilotOptions,
  ) {
    this.pointer = controls.createSteering && new PointerControl(controls.createSteering());
    this.#person = new PersonSource(person, this.pointer);
    this.#createPilot = () => new PilotSource(game, settings, options);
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
    this.pointer?.cancel();
  }
}
