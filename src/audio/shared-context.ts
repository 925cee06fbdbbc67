/** The one AudioContext of a page. Browsers allow only a few, and each keeps the speakers awake. */
import { after } from './clock.js';

// Registered, so that separately bundled games find the same context and the same count.
const CONTEXT = Symbol.for('arcade-elements.audio');
const CLAIMS = Symbol.for('arcade-elements.audio.claims');
const STAY_AWAKE = Symbol.for('arcade-elements.audio.stay-awake');

/** Seconds before the context is suspended: enough for the longest fade to end and free its nodes. */
const SUSPEND_DELAY = 0.25;

type SharedContext = AudioContext & { [CLAIMS]?: number; [STAY_AWAKE]?: () => void };
type Page = Window & { AudioContext: typeof AudioContext; [CONTEXT]?: SharedContext };

function ignore(): void {}

/**
 * The page's context, created or woken; null where there is none to be had. Call it during a
 * gesture, and match each call that gives a context with one `releaseContext`.
 */
export function acquireContext(pageWindow: Window): AudioContext | null {
  const page = pageWindow as Page;
  try {
    let context = page[CONTEXT];
    if (!context || context.state === 'closed') context = page[CONTEXT] = new page.AudioContext();
    // Whatever its state says, since a suspension may be on its way. Never awaited: before a
    // gesture the promise stays pending.
    context.resume().catch(ignore);
    context[CLAIMS] = (context[CLAIMS] ?? 0) + 1;
    return context;
  } catch {
    return null;
  }
}

/** For a context that cannot be woken. The next claim makes a new one. */
export function discardContext(pageWindow: Window, context: AudioContext): void {
  if ((pageWindow as Page)[CONTEXT] === context) delete (pageWindow as Page)[CONTEXT];
  context.close().catch(ignore);
}

/** Gives up one claim. The context is suspended once none is left. */
export function releaseContext(context: AudioContext): void {
  const shared: SharedContext = context;
  if (!shared[CLAIMS] || --shared[CLAIMS] || context.state === 'closed') return;
  // The wait of an earlier release would stop the clock before these fades free their nodes.
  shared[STAY_AWAKE]?.();
  shared[STAY_AWAKE] = after(context, SUSPEND_DELAY, () => {
    if (!shared[CLAIMS]) context.suspend().catch(ignore);
  });
}
