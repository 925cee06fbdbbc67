/** What the visitor's keys type. There is one keyboard, so all games on a page share it. */

type Layout = ReadonlyMap<string, string>;
type WithKeyboard = Navigator & { keyboard?: { getLayoutMap?(): Promise<Layout> } };

let layout: Layout | undefined;

/** Characters by `KeyboardEvent.code`, if the browser has told. The same object until it changes. */
export function keyboardLayout(): Layout | undefined {
  return layout;
}

/** Only Chromium tells, and not on an insecure page or in another origin's frame. */
export async function readLayout(navigator: WithKeyboard): Promise<void> {
  let told: Layout | undefined;
  try {
    told = await navigator.keyboard?.getLayoutMap?.();
  } catch {
    // The same as not telling.
  }
  if (!told?.size) layout = undefined;
  else if (told.size !== layout?.size || [...told].some(([code, key]) => layout?.get(code) !== key))
    layout = told;
}

/** What is printed on a key. Digits are there on every layout, even where they need Shift. */
export function capOf(code: string): string {
  const typed = code.startsWith('Digit') ? undefined : layout?.get(code)?.trim();
  if (!typed) return code.replace(/^(Key|Digit)/, '');
  // The capital of ß is SS.
  return typed.toUpperCase().length === typed.length ? typed.toUpperCase() : typed;
}
