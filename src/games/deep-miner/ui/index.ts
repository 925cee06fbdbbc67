import type { Thought } from '../../../core/game.js';
import type { CabinetUi } from '../../../shell/cabinet.js';
import type { MinerThought } from '../ai/thought.js';
import type { MinerState } from '../sim/state.js';
import { banner } from './banner.js';
import { hud } from './hud.js';
import { LOGO } from './icons.js';
import { LABELS } from './labels.js';
import { shop } from './shop.js';
import { STYLES } from './styles.js';

export const minerUi = {
  labels: LABELS,
  accent: '#ffb534',
  logo: LOGO,
  styles: STYLES,
  hud,
  banner,
  panel: shop,

  aside(thought: Thought, say) {
    // A host's own pilot need not think of either.
    const { homeFuel, nextPurchase } = thought as Partial<MinerThought>;
    const upgrade = `${nextPurchase?.upgrade}Upgrade`;
    return [
      homeFuel && say('homeFuel', { fuel: Math.ceil(homeFuel) }),
      upgrade in LABELS && say('nextPurchase', { upgrade: say(upgrade) }),
    ]
      .filter(Boolean)
      .join(' · ');
  },
} satisfies CabinetUi<MinerState>;
