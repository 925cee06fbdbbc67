/** Adds Save clip to the replay player of every game. */
import { offerClips } from './clips/clip-tool.js';
import { registerAddOn } from './shell/contract/add-ons.js';

registerAddOn('clips', offerClips);

export { exportClip, type ClipOptions } from './clips/export-clip.js';
