import { GAMES } from './games.js';

/** Some mail and chat programs encode the equals sign, and some do so twice. */
const REPLAY = /[#?&]arcade(?:=|%(?:25)?3D)(.*)/i;

/** The `tag` of the game that a shared link's fragment is for, and the `run`, if it is a sound one. */
export async function sharedRunIn(fragment) {
  const replay = REPLAY.exec(fragment)?.[1];
  if (!replay) return {};
  const headless = await import('../dist/cdn/headless.js');
  for (const { tag, headlessName } of GAMES) {
    try {
      return { tag, run: headless[headlessName].inspect(replay) };
    } catch (error) {
      if (error.code === 'too-long') return { tag };
    }
  }
  return {};
}
