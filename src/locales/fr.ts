import { addLocale } from '../shell/contract/locale.js';

addLocale('fr', {
  shell: {
    play: 'Jouer',
    lives: { by: 'lives', one: '{lives} vie', other: '{lives} vies' },
  },
});
