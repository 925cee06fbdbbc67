import { css, unsafeCSS, type CSSResult } from 'lit';
import type { GameModule } from '../../contract/game-module.js';
import { baseStyles } from './base.js';
import { buttonStyles } from './buttons.js';
import { contrastStyles } from './contrast.js';
import { footerStyles } from './footer.js';
import { hudStyles } from './hud.js';
import { layoutStyles } from './layout.js';
import { medalStyles } from './medals.js';
import { messageStyles } from './messages.js';
import { naturalSizeStyles } from './natural-size.js';
import { noticeStyles } from './notices.js';
import { padStyles } from './pads.js';
import { plateStyles } from './plates.js';
import { replayStyles } from './replay.js';
import { screenStyles } from './screens.js';
import { seatStyles } from './seats.js';
import { themeStyles } from './theme.js';
import { uprightStyles } from './upright.js';

export function stylesOf({ size, ui }: GameModule): CSSResult[] {
  const own = css`
    :host {
      --_aspect: ${size.width / size.height};
      --_accent: var(--arcade-accent, ${unsafeCSS(ui.accent)});
    }
  `;
  return [
    own,
    themeStyles,
    baseStyles,
    unsafeCSS(naturalSizeStyles),
    layoutStyles,
    plateStyles,
    hudStyles,
    footerStyles,
    buttonStyles,
    screenStyles,
    medalStyles,
    messageStyles,
    noticeStyles,
    padStyles,
    seatStyles,
    replayStyles,
    uprightStyles,
    contrastStyles,
    ...(ui.styles ? [ui.styles] : []),
  ];
}
