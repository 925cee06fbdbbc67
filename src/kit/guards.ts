/** Makes what no two runs share, chance and the time, throw for as long as a game's own code runs. */

type Host = Record<string, unknown>;
const host = globalThis as unknown as Record<string, Host | undefined> & Host;

function refuse(name: string): never {
  throw new Error(`it used ${name}. Use world.random and world.tick, which a replay repeats`);
}

function standIns(): [owner: Host | undefined, name: string, standIn: unknown][] {
  const noClock = new Proxy(Date, {
    apply: () => refuse('the clock'),
    construct: (real, given: [number]) => (given.length ? new real(...given) : refuse('the clock')),
    get: (real, name) => (name === 'now' ? () => refuse('the clock') : Reflect.get(real, name)),
  });
  return [
    [host.Math, 'random', () => refuse('Math.random')],
    [host.crypto, 'getRandomValues', () => refuse('crypto.getRandomValues')],
    [host.performance, 'now', () => refuse('the clock')],
    [host, 'Date', noClock],
  ];
}

export function guarded<Result>(play: () => Result): Result {
  const undo = standIns().map(([owner, name, value]) => {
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
