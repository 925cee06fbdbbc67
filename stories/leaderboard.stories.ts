import { elementMeta, GAME_CHOICE, variant } from './element-meta.js';
import { mockBoardFor, startMockServer } from './mock-server.js';

const MOCK = 'mock';
const NOTE =
  'The server here is a mock inside this page, and forgets its scores on a reload. For a real one, set src to the address of a board.';

export default {
  ...elementMeta('arcade-leaderboard', {
    args: { game: 'digger-game', for: 'ranked', src: MOCK },
    argTypes: { game: GAME_CHOICE },
    html: ({ game }) =>
      `<${game} id="ranked"></${game}>\n<arcade-leaderboard></arcade-leaderboard>`,
    note: ({ src }) => (src === MOCK ? NOTE : undefined),
    adapt: ({ src, game }) => ({ src: src === MOCK ? mockBoardFor(game) : src }),
  }),
  title: 'Together/Leaderboard',
  beforeEach: startMockServer,
};

export const MockServer = { name: 'With a mock server' };
/** With no `src`, the table holds the best runs in this browser. */
export const HallOfFame = { ...variant({ args: { src: '' } }), name: 'Hall of fame' };
