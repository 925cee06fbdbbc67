import type { Lesson } from '../../../shell/contract/game-module.js';
import { CHEAPEST_UPGRADE, firstStepOf, type FirstStep } from '../sim/first-trip.js';
import { isUnderground } from '../sim/readings.js';
import type { MinerState } from '../sim/state.js';

type MinerLesson = Lesson<MinerState>;

function lesson(
  id: FirstStep,
  label: MinerLesson['label'],
  isLearnt: MinerLesson['isLearnt'],
): MinerLesson {
  return { id, label, isDue: (state) => firstStepOf(state) === id, isLearnt };
}

const after =
  (effect: string): MinerLesson['isLearnt'] =>
  (_state, _input, events) =>
    events.some(({ type }) => type === effect);

export const LESSONS: readonly MinerLesson[] = [
  lesson(
    'dig',
    { keys: 'hintDig', pad: 'hintDig', mouse: 'digByMouse', touch: 'digByTouch' },
    ({ rig }) => isUnderground(rig),
  ),
  lesson(
    'ore',
    { keys: 'hintOre', pad: 'hintOre', mouse: 'oreByMouse', touch: 'oreByTouch' },
    after('collect'),
  ),
  // A rig may drop back into its shaft, so this one lasts until the sale.
  lesson(
    'fly',
    { keys: 'hintFly', pad: 'hintFly', mouse: 'flyByMouse', touch: 'flyByTouch' },
    after('sell'),
  ),
  lesson(
    'sell',
    { keys: 'hintSell', pad: 'hintSell', mouse: 'sellByMouse', touch: 'sellByTouch' },
    after('sell'),
  ),
  lesson('earn', 'hintEarn', ({ score }) => score >= CHEAPEST_UPGRADE),
  lesson(
    'upgrade',
    { keys: 'hintShop', pad: 'hintShop', mouse: 'shopByMouse', touch: 'shopByTouch' },
    after('buy'),
  ),
];
