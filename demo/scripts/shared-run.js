import { GAMES } from './games.js';

/** The tag of the game that a shared link's fragment is for, if it is a sound one. */
export async function tagOfSharedRun(fragment) {
  if (!fragment.startsWith('#arcade=')) return undefined;
  const headless = await import('../dist/cdn/headless.js');
  return GAMES.find(({ headlessName }) => {
    try {
      // The limit spares playing it: only its own game gets as far as its length.
      return headless[headlessName].verify(fragment, { maxTicks: 1 });
    } catch (error) {
      return error.code === 'too-long';
    }
  })?.tag;
}
