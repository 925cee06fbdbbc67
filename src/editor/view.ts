/** What the editor's templates are given. */
import type { Translate } from '../shell/contract/labels.js';
import type { Workshop } from './workshop.js';

export interface EditorView {
  workshop: Workshop;
  translate: Translate;
  /** The page that a link opens. */
  address: string;
  /** Makes a listener that changes the workshop, after which the editor stores, tells and renders. */
  act<Heard extends Event>(change: (event: Heard) => unknown): (event: Heard) => void;
  update(): void;
}
