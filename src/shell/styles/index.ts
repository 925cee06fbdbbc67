import { css } from '../css.js';
import type { Cabinet } from '../cabinet.js';
import { baseStyles } from './base.js';
import { buttonStyles } from './buttons.js';
import { footerStyles } from './footer.js';
import { hudStyles } from './hud.js';
import { layoutStyles } from './layout.js';
import { messageStyles } from './messages.js';
import { naturalSizeStyles } from './natural-size.js';
import { padStyles } from './pads.js';
import { screenStyles } from './screens.js';

export function stylesOf({ size, controls, ui }: Cabinet): string[] {
  const own = css`
    :host {
      --_aspect: ${size.width / size.height};
      --_accent: var(--arcade-accent, ${ui.accent});
    }
  `;
  return [
    own,
    baseStyles,
    naturalSizeStyles,
    layoutStyles,
    hudStyles,
    footerStyles,
    buttonStyles,
    screenStyles,
    messageStyles,
    padStyles,
    controls.pad.styles ?? '',
    ui.styles ?? '',
  ];
}
