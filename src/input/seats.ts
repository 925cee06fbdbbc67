/** Who has which keys and gamepads, where several people share a screen. */
import { DEFAULT_KEYS, type Keymap } from './actions.js';

/** For the two who share the keyboard. */
export const SEAT_KEYS: readonly Keymap[] = [
  {
    ...DEFAULT_KEYS,
    up: ['KeyW'],
    down: ['KeyS'],
    left: ['KeyA'],
    right: ['KeyD'],
    action: ['KeyF'],
  },
  {
    ...DEFAULT_KEYS,
    up: ['ArrowUp'],
    down: ['ArrowDown'],
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    action: ['Enter', 'NumpadEnter'],
  },
];

/** The person whom a key, a finger or a gamepad belongs to. Those with no keys get the first gamepads. */
export function seatOf(source: string, people: number): number {
  const gamepad = /^pad (\d+)/.exec(source)?.[1];
  if (gamepad) return (Number(gamepad) + (people > 2 ? 2 : 0)) % people;
  return people > 1 && /^(Arrow|(Numpad)?Enter$|second )/.test(source) ? 1 : 0;
}
