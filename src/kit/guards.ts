/** Makes random numbers and the clock throw while a game's code runs, since a replay cannot repeat them. */

type Globals = Record<string, unknown>;
const globals = globalThis as unknown as Record<string, Globals | undefined> & Globals;

function refuse(name: string): never {
  throw new Error(`it used ${name}. Use world.random and world.tick, which a replay repeats`);
}

function stubs(): [owner: Globals | undefined, name: string, stub: unknown][] {
  const noClock = new Proxy(Date, {
    apply: () => refuse('the clock'),
    construct: (real, given: [number]) => (given.length ? new real(...given) : refuse('the clock')),
    get: (real, name) => (name === 'now' ? () => refuse('the clock') : Reflect.get(real, name)),
  });
  return [
    [globals.Math, 'random', () => refuse('Math.random')],
    [globals.crypto, 'getRandomValues', () => refuse('crypto.getRandomValues')],
    [globals.performance, 'now', () => refuse('the clock')],
    [globals, 'Date', noClock],
  ];
}

export function withoutRandomOrClock<Result>(play: () => Result): Result {
  const undo = stubs().map(([owner, name, value]) => {
    if (!owner) return () => {};
    const own = Object.getOwnPropertyDescriptor(owner, name);
    Object.defineProperty(owner, name, { value, configurable: true, writable: true });
    return () => (own ? Object.defineProperty(owner, name, own) : delete owner[name]);
  });
  try {
    return play();
  } finally {
    for (const step of undo) step();
  }
}
