/** The stories that every game has. */
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { elementMeta, variant, withLogging } from './element-meta.js';
import { SAMPLE_SKIN } from './sample-skin.js';

const THEME = {
  '--arcade-accent': '#8a3b00',
  '--arcade-background': '#fff3d6',
  '--arcade-text': '#221a10',
  '--arcade-font': 'Georgia, serif',
  '--arcade-radius': '28px',
};

export function createGame(tag: string): HTMLElement {
  return withLogging(document.createElement(tag));
}

/** `lacks` names the options that mean nothing to this game, which get no control. */
export function gameMeta(tag: string, lacks: string[] = []): Meta {
  return elementMeta(tag, {
    // A game remembers the player's pace and sound, so their controls begin unset.
    args: { pace: undefined, muted: undefined, volume: undefined },
    argTypes: Object.fromEntries(lacks.map((name) => [name, { control: false }])),
    // That story has `open-links`, so it races a run whatever its options.
    parameters: { linksOpen: 'share' },
  });
}

export const play: StoryObj = {};
export const aiWithOverlay = variant({ args: { ai: true, overlay: true } });
export const relaxed = variant({ args: { pace: 'relaxed' } });
export const timedRound = variant({ args: { timeLimit: 60, startLives: 1 } });
export const lateStage = (startStage: number): StoryObj => variant({ args: { startStage } });
export const ownLevels = (rows: string[]): StoryObj =>
  variant({ args: { levels: rows.join('\n') } });
export const phone = variant({ args: { touch: 'on' }, globals: { viewport: { value: 'phone' } } });
export const themed = variant({ args: THEME });
export const skinned = variant({ args: { skin: SAMPLE_SKIN } });
