/** Whoever supplies the input for a tick. */
import type { Game, Pilot, Run, Thought } from '../../core/game.js';
import { Input } from '../../core/input.js';
import { Buttons, type Merge } from '../../input/buttons.js';
import type { Settings } from '../settings/settings.js';

export interface Driver {
  readonly kind: 'person' | 'pilot' | 'hostPilot';
  nextInput(run: Run): Input;
}

/** The one at the keys, the pads or the gamepad. They outlast any run. */
export class Person implements Driver {
  readonly kind = 'person';
  readonly buttons: Buttons;
  hasTriedAi = false;

  constructor(merge: Merge) {
    this.buttons = new Buttons(merge);
  }

  nextInput(): Input {
    return this.buttons.take();
  }
}

/** A built-in pilot or the host's own, from when it takes over until it is relieved. */
export class PilotDriver implements Driver {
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
