import { RIVALS } from '../src/core/game.js';
import { times } from '../src/core/math.js';
import { elementMeta, GAME_CHOICE, variant } from './element-meta.js';
import { choice } from './reference.js';

export default {
  ...elementMeta('arcade-race', {
    args: {
      game: 'just-dig',
      people: 1,
      pilots: 1,
      skill: 'rookie',
      pace: 'standard',
      timeLimit: 60,
    },
    argTypes: {
      game: GAME_CHOICE,
      people: { control: { type: 'range', min: 0, max: 4 }, description: 'Lanes for people.' },
      pilots: { control: { type: 'range', min: 0, max: 6 }, description: 'Lanes for the AI.' },
      skill: { ...choice(RIVALS), description: 'The `ai-skill` of those lanes.' },
    },
    html: ({ game, people, pilots, skill }) =>
      [
        '<arcade-race>',
        ...times(people, () => `  <${game}></${game}>`),
        ...times(pilots, () => `  <${game} ai ai-skill="${skill}"></${game}>`),
        '</arcade-race>',
      ].join('\n'),
  }),
  title: 'Together/Race',
};

export const AgainstTheAi = { name: 'Against the AI' };
export const TwoPeople = variant({ args: { people: 2, pilots: 0 } });
export const FourPilots = variant({
  args: { game: 'digger-game', people: 0, pilots: 4, skill: 'basic' },
});
