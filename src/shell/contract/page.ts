import type { HostAudio } from '../../audio/sounds.js';
import type { Skin } from '../../graphics/skin.js';
import type { Size } from '../../graphics/renderer.js';
import type { Locale } from './locale.js';

/** What the player last used. `pad` is a gamepad or the on-screen pads. */
export type InputDevice = 'keys' | 'pad' | 'mouse' | 'touch';

/** What the controllers have found out about the page and the device. */
export interface PageFacts {
  /** Unknown until the browser's first report. */
  visibility: 'unknown' | 'seen' | 'hidden';
  /** `menu` is one of a menu's buttons; `slot` the host's own content, such as a field. */
  focus: 'outside' | 'game' | 'menu' | 'form' | 'slot';
  reducedMotion: boolean;
  hasTouch: boolean;
  /** Unknown until the first press. */
  device: InputDevice | undefined;
  fullscreen: 'impossible' | 'off' | 'on';
  /** The picture in art pixels, once it has been measured. */
  size: Size | undefined;
  /** The `skin` setting, as far as it has loaded. */
  skin: Skin;
  audio: HostAudio | undefined;
  language: string | undefined;
  /** Its translation, if the page has loaded one. */
  locale: Locale | undefined;
  /** Where a shared link leads. Empty unless the game takes links. */
  address: string;
  /** A leaderboard gives the game a new seed each day. */
  hasDailyBoard: boolean;
}
