/** How a script that has no element of its own, such as the clips, meets every game of a page. */

/** Hears of a game each time that it joins a page, and may hear of one more than once. */
export type AddOn = (game: HTMLElement) => void;

// Registered, so that an add-on's script and a game's meet in whichever order they load.
const ADD_ONS = Symbol.for('arcade-elements.add-ons');
export const ADD_ON_LOADED = 'arcade-elements:add-on';

const page = globalThis as { [ADD_ONS]?: Map<string, AddOn> };

/** Of two copies of a script, the first stays. */
export function registerAddOn(name: string, addOn: AddOn): void {
  const all = (page[ADD_ONS] ??= new Map());
  if (!all.has(name)) all.set(name, addOn);
  globalThis.document?.dispatchEvent(new document.defaultView!.Event(ADD_ON_LOADED));
}

export function offerToAddOns(game: HTMLElement): void {
  page[ADD_ONS]?.forEach((addOn) => addOn(game));
}
