import type { HostEvent } from '../contract/events.js';
import { translateDeath, type Translate } from '../contract/labels.js';

const ENDINGS = {
  lives: 'announceGameOver',
  ended: 'announceGameOver',
  time: 'announceTimeUp',
  won: 'announceWin',
};

/** What a screen reader should hear of an event: the turning points, not every score. */
export function announcementOf(
  { type, detail }: HostEvent,
  translate: Translate,
): string | undefined {
  const { score, stage, lives } = detail;
  const values = { score, stage, lives };
  if (type === 'gamestart') return translate('announceStart', values);
  if (type === 'stageclear') return translate('announceStage', values);
  if (type === 'death')
    return translate('announceDeath', {
      ...values,
      cause: translateDeath(translate, detail.cause),
    });
  if (type === 'gameover') return translate(ENDINGS[detail.reason], values);
  return undefined;
}
