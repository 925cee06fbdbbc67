import './digger-game.js';
import { ArcadeEditor } from './editor/element.js';
import './just-dig.js';
import { register } from './shell/register.js';

register('arcade-editor', ArcadeEditor);

export { ArcadeEditor };

declare global {
  interface HTMLElementTagNameMap {
    'arcade-editor': ArcadeEditor;
  }
}
