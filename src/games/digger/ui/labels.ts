export const LABELS = {
  title: 'Digger',
  goal: 'Dig up every emerald. Mind the monsters.',
  howToPlay:
    'Collect every emerald, or beat every monster, to clear a level. Dig under a bag to drop it on them; after a long fall it spills gold. Your fireball needs time to recharge. Take the cherry, and the monsters become your dinner.',
  action: 'Fire',
  emeraldsLeft: 'Emeralds left: {count}',
  monstersLeft: 'Monsters left: {count}',
  getReady: 'Get ready',
  levelClear: 'Level clear!',
  legendRoute: 'Path',
  legendGoal: 'Goal',
  legendRisk: 'Danger',
};
