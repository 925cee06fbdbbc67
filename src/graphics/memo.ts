let generation = 0;
let watchers = 0;

/** Makes every `memo` start afresh. When a canvas loses its context, the baked art is lost too. */
export function clearArtCache(): void {
  generation++;
}

/**
 * For a canvas that listens for a lost context; gives the function to call when it stops. With
 * none left to listen, the art could be lost unnoticed, so it is forgotten.
 */
export function retainArtCache(): () => void {
  watchers++;
  return () => void (--watchers || clearArtCache());
}

type Key = string | number | boolean;

/**
 * Calls `make` once for each set of arguments, on first use. Art is declared through this, so
 * importing it touches no DOM and a pose that never shows is never baked. If the first argument is
 * an object, such as a skin's palette, what was made for it is freed with it.
 */
export function memo<Keys extends [] | [Key | object, ...Key[]], Made>(
  make: (...keys: Keys) => Made,
): (...keys: Keys) => Made {
  let owners = new WeakMap<object, Map<unknown, Made>>();
  let madeIn = generation;
  return (...keys) => {
    if (madeIn !== generation) [owners, madeIn] = [new WeakMap(), generation];
    const owner = typeof keys[0] === 'object' ? keys[0] : make;
    const own = owner === make ? keys : keys.slice(1);
    const name = own.length === 1 ? own[0] : own.join();
    let made = owners.get(owner);
    if (!made) owners.set(owner, (made = new Map()));
    if (!made.has(name)) made.set(name, make(...keys));
    return made.get(name) as Made;
  };
}
