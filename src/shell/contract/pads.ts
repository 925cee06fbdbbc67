/** A way to steer by touch, which also decides how the keys are explained. */
export interface PadLayout {
  /** From left to right. */
  readonly pads: readonly ('directions' | 'horizontal' | 'vertical' | 'action')[];
  /** `up` means up and left, and so on round; a gamepad's stick is turned to match. */
  readonly isDiagonal: boolean;
}

export const CROSS_PAD: PadLayout = { pads: ['directions', 'action'], isDiagonal: false };
export const TWIN_PADS: PadLayout = { pads: ['directions', 'directions'], isDiagonal: false };
/** One thumb has left and right, and the other up and down. */
export const SPLIT_PADS: PadLayout = { pads: ['horizontal', 'vertical'], isDiagonal: false };
export const DIAGONAL_PAD: PadLayout = { pads: ['directions'], isDiagonal: true };
