import { diggerBoard } from '../games/digger/drawing-board.js';
import { digBoard } from '../games/just-dig/drawing-board.js';
import type { DrawingBoard } from '../graphics/drawing-board.js';

/** The first is the default. */
export const BOARDS: readonly DrawingBoard[] = [diggerBoard, digBoard];
