import type { InterfaceCue } from '../audio/sounds.js';
import type { Notice } from './events.js';
import { deathLabel, type Say } from './labels.js';

/** What a screen reader should hear of an event: the turning points, not every score. */
export function announcementOf({ type, detail }: Notice, say: Say): string | undefined {
  const { score, stage, lives } = detail;
  const values = { score, stage, lives };
  if (type === 'gamestart') return say('announceStart', values);
  if (type === 'stageclear') return say('announceStage', values);
  if (type === 'death')
    return say('announceDeath', { ...values, cause: say(deathLabel(detail.cause)) });
  if (type === 'gameover') return say(detail.won ? 'announceWin' : 'announceGameOver', values);
  return undefined;
}

/** The interface's own sound for an event. The game's sounds come from its table. */
export function cueOf({ type, detail }: Notice): InterfaceCue | undefined {
  if (type === 'gamestart') return 'start';
  if (type === 'gameover' && detail.record) return 'record';
  if (type === 'phasechange' && detail.phase === 'paused') return 'pause';
  return type === 'settingchange' ? 'select' : undefined;
}
