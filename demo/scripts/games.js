/** What the pages say about each game. `controls` pairs a job with its keys. */
// From src/games/list.json, by `npm run games`.
export const GAMES = [
  {
    tag: 'digger-game',
    headlessName: 'digger',
    title: 'Digger',
    accent: '#3ddc84',
    pitch: 'Tunnel for emeralds, and drop gold bags on the monsters behind you.',
    controls: { Dig: ['←', '↑', '↓', '→'], Fire: ['Space'] },
  },
  {
    tag: 'qbert-game',
    headlessName: 'qbert',
    title: 'DinoQbert',
    accent: '#ff9f43',
    pitch: 'Recolour a pyramid, one hop at a time, while a raptor hunts you.',
    controls: { 'Hop up left, up right': ['Q', 'E'], 'Hop down left, down right': ['A', 'D'] },
  },
  {
    tag: 'deep-miner',
    headlessName: 'deepMiner',
    title: 'Deep Miner',
    accent: '#5cc8ff',
    pitch: 'Drill for ore, fly it home, upgrade your rig, and go deeper.',
    controls: { 'Drive and drill': ['←', '↓', '→'], Thrust: ['↑', 'Space'] },
    hasOneStart: true,
  },
  {
    tag: 'just-dig',
    headlessName: 'justDig',
    title: 'JustDig',
    accent: '#ff7eb6',
    pitch: 'Dig your way to the critters, and pump them until they pop.',
    controls: { Dig: ['←', '↑', '↓', '→'], 'Pump (hold)': ['Space'] },
  },
];
// End of the list.
