/** Race after race with the same children: their names, keys and skills, and the tally of wins. */
import type { Rival } from '../core/game.js';
import type { RunOptions } from '../core/sim.js';
import { SEAT_KEYS } from '../input/seats.js';
import type { Translate } from '../shell/contract/labels.js';
import type { Racer } from './lineup.js';
import { Race, type RaceListener, type Runner } from './race.js';

/** Light enough for dark text, and in an order that keeps neighbours apart in greyscale. */
export const COLOURS = [
  '#ffd23f',
  '#4fb4ff',
  '#b8f58a',
  '#ff7d9c',
  '#e6dcff',
  '#ff9b45',
  '#7df0e0',
  '#b98cff',
];
const NAME_LABELS = { person: 'person', pilot: 'pilot', replay: 'recording' };

export class Session {
  race: Race | undefined;
  /** The people who have pressed a key on the title screen. */
  readonly joined = new Set<Runner>();
  readonly #wins = new WeakMap<Element, number>();
  readonly #skills = new WeakMap<Element, Rival>();
  /** Such a game may be in another race by now. */
  readonly #released = new WeakSet<Racer>();
  readonly #listener: RaceListener;

  constructor(listener: RaceListener) {
    this.#listener = { ...listener, onOver: () => (this.#countWins(), listener.onOver()) };
  }

  winsOf({ racer }: Runner): number {
    return this.#wins.get(racer.element) ?? 0;
  }

  /** It counts from the next `open`. */
  chooseSkill({ racer }: Runner, skill: Rival): void {
    this.#skills.set(racer.element, skill);
  }

  /** Puts a new race at its title screen. Replays bring their own options. */
  open(racers: readonly Racer[], given: RunOptions, translate: Translate): void {
    this.close(racers);
    const options = racers.find(({ replay }) => replay)?.replay?.options ?? given;
    const people = racers.filter(({ kind }) => kind === 'person');
    const entries = racers.map((racer, at) => {
      const number = racers.filter(({ kind }) => kind === racer.kind).indexOf(racer) + 1;
      const isLead = racer === (people[0] ?? racers[0]);
      return {
        racer,
        options,
        name: racer.name || translate(NAME_LABELS[racer.kind], { number }),
        colour: COLOURS[at],
        skill: racer.skill && (this.#skills.get(racer.element) ?? racer.skill),
        keys: people.length > 1 ? SEAT_KEYS[people.indexOf(racer)] : undefined,
        sound: isLead ? 'all' : racer.kind === 'person' ? 'effects' : 'none',
      } as const;
    });
    this.race = new Race(entries, this.#listener);
  }

  /** Makes every game an ordinary one again, but for those that stay. */
  close(staying: readonly Racer[] = []): void {
    const { race } = this;
    this.race = undefined;
    this.joined.clear();
    race?.abandon();
    for (const { racer } of race?.runners ?? [])
      if (!this.#released.has(racer) && !staying.some(({ element }) => element === racer.element))
        racer.seam.release();
  }

  /** For a game that is taken out in mid-race. */
  release(runner: Runner): void {
    if (this.#released.has(runner.racer)) return;
    this.#released.add(runner.racer);
    this.race?.dropOut(runner);
    runner.racer.seam.release();
  }

  #countWins(): void {
    const [first, second] = this.race!.ranked;
    if (second.rank > 1 && !this.race!.isRecorded)
      this.#wins.set(first.runner.racer.element, this.winsOf(first.runner) + 1);
  }
}
