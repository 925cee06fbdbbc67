let generation = 0;

/** Makes every `memo` start afresh. When a canvas loses its context, the baked art is lost too. */
export function forgetArt(): void {
  generation++;
}

let watchers = 0;

/**
 * For a canvas that listens for a lost context; gives the function to call when it stops. With
 * none left to listen, the art could be lost unnoticed, so it is forgotten.
 */
export function watchArt(): () => void {
  watchers++;
  return () => void (--watchers || forgetArt());
}

/**
 * Calls `make` once for each set of arguments, on first use. Art is declared through this, so
 * importing it touches no DOM and a pose that never shows is never baked.
 */
export function memo<Keys extends (string | number | boolean)[], Made>(
  make: (...keys: Keys) => Made,
): (...keys: Keys) => Made {
  const made = new Map<Keys[number], Made>();
  let madeIn = generation;
  return (...keys) => {
    if (madeIn !== generation) made.clear();
    madeIn = generation;
    const name = keys.length === 1 ? keys[0] : keys.join();
    if (!made.has(name)) made.set(name, make(...keys));
    return made.get(name) as Made;
  };
}
