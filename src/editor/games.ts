import { diggerEditorSupport } from '../games/digger/editor-support.js';
import { digEditorSupport } from '../games/just-dig/editor-support.js';
import type { EditorSupport } from '../graphics/editor-support.js';

/** The first is the default. */
export const SUPPORTED_GAMES: readonly EditorSupport[] = [diggerEditorSupport, digEditorSupport];
