import * as v from 'valibot';
import type { Input } from '../../core/input.js';
import type { RunState, SimEvent } from '../../core/sim.js';
import type { GameModule, Lesson } from '../contract/game-module.js';
import type { InputDevice } from '../contract/page.js';
import { decoderFor, type Store } from '../storage/store.js';

/** Raise it only with a migration from each before. */
const VERSION = 1;

const decode = decoderFor(v.object({ version: v.literal(VERSION), learnt: v.array(v.string()) }));

/** The lessons of a game that this browser's player has still to learn. */
export class Lessons {
  readonly #all: readonly Lesson<RunState>[];
  readonly #store: Store;
  readonly #key: string;
  /** The tick until which each lingering lesson still counts as due. */
  readonly #dueUntil = new Map<string, number>();
  #left: readonly Lesson<RunState>[] | undefined;

  constructor({ sim, ui }: GameModule, store: Store) {
    this.#all = ui.lessons ?? [];
    this.#store = store;
    this.#key = `${sim.name}:lessons`;
  }

  /** The label of the first lesson that is due. */
  prompt(state: RunState, device: InputDevice): string | undefined {
    const label = this.#unlearnt.find(
      (lesson) => lesson.isDue(state) || state.tick < (this.#dueUntil.get(lesson.id) ?? 0),
    )?.label;
    return typeof label === 'object' ? label[device] : label;
  }

  /** Takes each tick that a person has played. */
  observe(state: RunState, input: Input, events: readonly SimEvent[]): void {
    for (const lesson of this.#unlearnt)
      if (lesson.lingers && lesson.isDue(state))
        this.#dueUntil.set(lesson.id, state.tick + lesson.lingers);
    const learnt = this.#unlearnt.filter((lesson) => lesson.isLearnt(state, input, events));
    if (learnt.length === 0) return;
    this.#left = this.#unlearnt.filter((lesson) => !learnt.includes(lesson));
    // Read again, because another tab may have added to it.
    const ids = new Set([...this.#stored(), ...learnt.map(({ id }) => id)]);
    this.#store.write(this.#key, JSON.stringify({ version: VERSION, learnt: [...ids] }), decode);
  }

  get #unlearnt(): readonly Lesson<RunState>[] {
    if (this.#left) return this.#left;
    const learnt = this.#stored();
    return (this.#left = this.#all.filter(({ id }) => !learnt.includes(id)));
  }

  #stored(): string[] {
    return this.#store.read(this.#key, decode)?.learnt ?? [];
  }
}
