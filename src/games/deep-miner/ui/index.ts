import type { CabinetUi } from '../../../shell/contract/cabinet.js';
import { GLYPHS } from '../../../shell/ui/icons/glyphs.js';
import { worthOf } from '../sim/prices.js';
import type { MinerState } from '../sim/state.js';
import { banner } from './banner.js';
import { hud } from './hud.js';
import { LOGO } from './icons.js';
import { LABELS } from './labels.js';
import { shop } from './shop.js';
import { STYLES } from './styles.js';

/** What the built-in pilots add to a thought. A host's own pilot need not. */
interface Plans {
  homeFuel?: number;
  nextPurchase?: { upgrade: string } | null;
}

export const minerUi = {
  labels: LABELS,
  accent: '#ffb534',
  logo: LOGO,
  actionIcon: GLYPHS.arrow,
  styles: STYLES,
  hud,
  banner,
  panel: shop,

  leftOver: ({ cargo }, say) =>
    cargo.length > 0 ? say('unsoldOre', { amount: worthOf(cargo) }) : undefined,

  aside(thought, say) {
    const { homeFuel, nextPurchase } = thought as Plans;
    const upgrade = `${nextPurchase?.upgrade}Upgrade`;
    return [
      homeFuel && say('homeFuel', { fuel: Math.ceil(homeFuel) }),
      upgrade in LABELS && say('nextPurchase', { upgrade: say(upgrade) }),
    ]
      .filter(Boolean)
      .join(' · ');
  },
} satisfies CabinetUi<MinerState>;
