import { LEVEL_CAUSES } from '../../core/level-faults.js';

/** A `LevelError` reads `say('fault', { ...values, cause: say(label, values) })`. */
export const LEVEL_LABELS = { fault: 'Line {line}: {cause}', ...LEVEL_CAUSES };
