import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import { times } from '../src/core/math.js';
import '../src/index.js';
import { withLogging } from './game-stories.js';

interface RaceArgs {
  game: string;
  people: number;
  pilots: number;
  aiSkill: string;
  seed: string;
  pace: string;
  timeLimit: number;
}

/** `<arcade-race>` races the games inside it on one seed and one clock. */
export default {
  title: 'Together/Race',
  args: {
    game: 'just-dig',
    people: 1,
    pilots: 1,
    aiSkill: 'rookie',
    seed: '',
    pace: 'standard',
    timeLimit: 60,
  },
  argTypes: {
    game: { control: 'select', options: ['digger-game', 'qbert-game', 'deep-miner', 'just-dig'] },
    people: { control: { type: 'range', min: 0, max: 4 } },
    pilots: { control: { type: 'range', min: 0, max: 6 } },
    aiSkill: { control: 'inline-radio', options: ['rookie', 'basic', 'expert'] },
    pace: { control: 'inline-radio', options: ['standard', 'relaxed'] },
    timeLimit: { control: { type: 'number', min: 10, max: 3600 } },
  },
  render({ game, people, pilots, aiSkill, seed, pace, timeLimit }) {
    const race = withLogging(document.createElement('arcade-race'));
    for (const [name, value] of Object.entries({ seed, pace, 'time-limit': timeLimit }))
      race.setAttribute(name, String(value));
    for (const type of ['racestart', 'raceover'])
      race.addEventListener(type, (event) => action(type)((event as CustomEvent).detail));
    race.append(
      ...times(people + pilots, (lane) => {
        const child = document.createElement(game);
        if (lane >= people) child.toggleAttribute('ai', true);
        if (lane >= people) child.setAttribute('ai-skill', aiSkill);
        return child;
      }),
    );
    return race;
  },
} satisfies Meta<RaceArgs>;

export const AgainstTheAi: StoryObj<RaceArgs> = { name: 'Against the AI' };
export const TwoPeople: StoryObj<RaceArgs> = { args: { people: 2, pilots: 0 } };
export const FourPilots: StoryObj<RaceArgs> = {
  args: { game: 'digger-game', people: 0, pilots: 4, aiSkill: 'basic' },
};
