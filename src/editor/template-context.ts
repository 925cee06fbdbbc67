/** What the editor's templates are given. */
import type { Translate } from '../shell/contract/labels.js';
import type { EditorState } from './state.js';

export interface TemplateContext {
  state: EditorState;
  translate: Translate;
  /** The page that a link opens. */
  address: string;
  /** Makes a listener that changes the state, after which the editor stores, fires `levelchange` and renders. */
  act<EventType extends Event>(change: (event: EventType) => unknown): (event: EventType) => void;
  update(): void;
}
