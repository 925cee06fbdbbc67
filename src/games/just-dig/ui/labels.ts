export const LABELS = {
  title: 'JustDig',
  goal: 'Dig to the critters. Pump till they pop.',
  howToPlay:
    'Face a critter and hold Pump until it pops, or dig under a rock to drop it on them. Touching one is safe. Every attack shows itself first: strike, or step aside.',
  action: 'Pump',
  stage: 'Wave',
  announceStage: 'Wave {stage}.',
  crittersLeft: 'Critters left: {count}',

  waveOpens: 'Wave {wave}',
  waveClear: 'Wave clear!',
  gardenBiome: 'Garden Crumbs',
  sodaBiome: 'Soda Caves',
  mooncakeBiome: 'Mooncake Depths',
  nibHit: 'Bitten by a Nib',
  puffinHit: 'Toasted by a Puffin',
  mottleHit: 'Bumped by a Mottle',
  rockHit: 'Squashed by a rock',
  hintPump: 'Face a critter and hold Pump',
  hintDig: 'Dig your way to the last one',

  legendRoute: 'Path',
  legendTarget: 'Target',
  legendThreat: 'Danger',
};
