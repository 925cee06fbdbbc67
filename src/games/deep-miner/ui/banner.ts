import { seconds } from '../../../core/time.js';
import type { Banner } from '../../../shell/contract/game-module.js';
import type { Translate } from '../../../shell/contract/labels.js';
import { drillBlocker } from '../sim/drill.js';
import { tileAt } from '../sim/ground.js';
import { heatOf, isHoldFull, isStranded, isUnderground } from '../sim/readings.js';
import type { MinerState } from '../sim/state.js';
import { TILES } from '../sim/tiles.js';
import { LAYERS } from '../sim/tuning.js';
import { isFuelLow, isTimeShort } from '../sim/way-home.js';
import { oreLabel } from './labels.js';

const NEWS_TICKS = seconds(2.5);
const FIND_TICKS = seconds(1.8);
/** To read the warning, turn round, and fly less than perfectly. */
const TIME_TO_SPARE = seconds(8);

/** The name and price of an ore that has just come aboard. */
function findOf({ find, tick }: MinerState, translate: Translate): Banner | undefined {
  if (!find || tick - find.tick >= FIND_TICKS) return undefined;
  const { name, price } = TILES[find.ore];
  const ore = translate(oreLabel(name));
  return { text: translate('find', { ore, amount: price }), kind: 'note' };
}

function warningOf(state: MinerState, translate: Translate): string | undefined {
  const { cut, upgrades } = state;
  if (state.fuel === 0) return translate(isStranded(state) ? 'tankEmpty' : 'crawlHome');
  if (isTimeShort(state, TIME_TO_SPARE)) return translate('timeLow');
  if (cut && state.isLockedOut) {
    const tile = tileAt(state.ground, cut.column, cut.row);
    const lock = drillBlocker(upgrades, tile, cut.row);
    if (lock) return translate(`${lock}Lock`, { level: TILES[tile].drill });
  }
  if (isFuelLow(state)) return translate('fuelLow');
  // The mantle is always hot, so this gives way for a moment to the name of an ore.
  return heatOf(state) > 0 && !findOf(state, translate) ? translate('tooHot') : undefined;
}

export function banner(state: MinerState, translate: Translate): Banner | undefined {
  const { deathCause, news } = state;
  if (deathCause) return { text: translate('wreck'), detail: translate(`${deathCause}Death`) };
  const warning = warningOf(state, translate);
  const about = news && state.tick - news.tick < NEWS_TICKS && news.about;
  if (about === 'layer') {
    const { name, top } = LAYERS[state.stage - 1];
    return {
      text: translate(`${name}Layer`),
      detail: warning ?? translate('metres', { depth: top }),
    };
  }
  if (warning) return { text: warning, kind: 'warning' };
  if (about)
    return { text: translate('bought', { upgrade: translate(`${about}Upgrade`) }), kind: 'note' };
  const isFull = isUnderground(state.rig) && isHoldFull(state);
  return (
    findOf(state, translate) ?? (isFull ? { text: translate('holdFull'), kind: 'tip' } : undefined)
  );
}
