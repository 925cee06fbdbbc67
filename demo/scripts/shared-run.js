import { GAMES } from './games.js';

/** The tag of the game that a shared link's fragment is for, if it is a sound one. */
export async function tagOfSharedRun(fragment) {
  if (!fragment.startsWith('#arcade=')) return undefined;
  const headless = await import('../dist/cdn/headless.js');
  return GAMES.find(({ headlessName }) => {
    try {
      return headless[headlessName].inspect(fragment);
    } catch (error) {
      return error.code === 'too-long';
    }
  })?.tag;
}
