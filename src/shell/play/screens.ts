/** The transitions between screens. Each is pure, and legal from any screen. */
import type { Dialog } from '../contract/intents.js';
import type { PhaseScreen, Screen, DialogScreen } from '../contract/screen.js';

export const FIRST: Screen = { name: 'title', held: false, stopped: false };
export const PLAYING: Screen = { name: 'playing' };
export const WAITING: Screen = { name: 'playing', waitsFor: 'move' };
export const LOADED: Screen = { name: 'paused', from: { name: 'playing' }, reason: 'request' };
export const OVER: Screen = { name: 'over', held: false };

export function isDialog(screen: Screen): screen is DialogScreen {
  return 'under' in screen;
}

/** The screen itself, or the one under its dialog. */
export function base(screen: Screen): PhaseScreen {
  return isDialog(screen) ? screen.under : screen;
}

export function isHeld(screen: Screen): boolean {
  const under = base(screen);
  return under.name === 'paused' || ('held' in under && under.held);
}

export function isStopped(screen: Screen): boolean {
  const under = base(screen);
  return under.name === 'paused' ? isStopped(under.from) : 'stopped' in under && under.stopped;
}

/** Makes a transition of the screen under any dialog. The dialog goes when the phase changes. */
function transition(next: (screen: PhaseScreen) => PhaseScreen): (screen: Screen) => Screen {
  return (screen) => {
    const under = next(base(screen));
    return isDialog(screen) && under.name === screen.under.name ? { ...screen, under } : under;
  };
}

export const pause = transition((screen) => {
  if (screen.name === 'paused') return { ...screen, reason: 'request' };
  if ('held' in screen) return { ...screen, held: true };
  return { name: 'paused', from: screen, reason: 'request' };
});

/** The person who was playing has looked away. */
export const interrupt = transition((screen) =>
  screen.name === 'playing' ? { name: 'paused', from: screen, reason: 'absence' } : screen,
);

export const resume = transition((screen) => {
  if (screen.name === 'paused') return screen.from;
  return 'held' in screen ? { ...screen, held: false } : screen;
});

export const stop = transition(() => ({ name: 'title', held: false, stopped: true }));

export const startDemo = transition((screen) => ({ name: 'demo', stopped: isStopped(screen) }));

export const endDemo = transition((screen) => ({
  name: 'title',
  held: false,
  stopped: isStopped(screen),
}));

/** The AI was switched on. Only a pause that someone asked for still holds it back. */
export const giveToAi = transition((screen) => {
  if (screen.name === 'over') return { name: 'over', held: false };
  const from = { name: 'playing' } as const;
  if (screen.name === 'playing') return from;
  if (screen.name === 'paused' && screen.from.name === 'playing')
    return screen.reason === 'absence' ? from : { ...screen, from };
  return { name: 'title', held: false, stopped: false };
});

/** A person has taken a run from the AI, and gets a moment to find their hero. */
export const takeOver = transition((screen) => {
  const from = { name: 'playing', waitsFor: 'count' } as const;
  if (screen.name === 'playing') return from;
  return screen.name === 'paused' && screen.from.name === 'playing' ? { ...screen, from } : screen;
});

/** Lays a dialog over the screen, and holds whatever was moving until it is closed. */
export function open(screen: Screen, dialog: Dialog, isMoving: boolean): Screen {
  const resumes = isMoving || (isDialog(screen) && screen.resumes);
  return { ...dialog, under: base(isMoving ? pause(screen) : screen), resumes };
}

export function close(screen: Screen): Screen {
  return isDialog(screen) && screen.resumes ? resume(screen.under) : base(screen);
}
