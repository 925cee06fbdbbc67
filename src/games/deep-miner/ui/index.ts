import type { GameUi } from '../../../shell/contract/game-module.js';
import { GLYPHS } from '../../../shell/ui/icons/glyphs.js';
import { worthOf } from '../sim/prices.js';
import type { MinerState } from '../sim/state.js';
import { banner } from './banner.js';
import { hud } from './hud.js';
import { LOGO } from './icons.js';
import { LABELS } from './labels.js';
import { LESSONS } from './lessons.js';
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
  lessons: LESSONS,
  banner,
  panel: shop,

  leftOver: ({ cargo }, translate) =>
    cargo.length > 0 ? translate('unsoldOre', { amount: worthOf(cargo) }) : undefined,

  aside(thought, translate) {
    const { homeFuel, nextPurchase } = thought as Plans;
    const upgrade = `${nextPurchase?.upgrade}Upgrade`;
    return [
      homeFuel && translate('homeFuel', { fuel: Math.ceil(homeFuel) }),
      upgrade in LABELS && translate('nextPurchase', { upgrade: translate(upgrade) }),
    ]
      .filter(Boolean)
      .join(' · ');
  },
} satisfies GameUi<MinerState>;
