import '../src/arcade-room.js';
import { elementMeta, GAME_CHOICE } from './element-meta.js';

const LOCAL_SERVER = 'http://127.0.0.1:8788';
const NOTE =
  'A room needs its server. Run "npm run build:rooms" and "node rooms/dist/cli.js" in a clone, or set src to the address of your own.';

export default {
  ...elementMeta('arcade-room', {
    args: { game: 'digger-game', src: LOCAL_SERVER, pace: 'standard', timeLimit: 60 },
    argTypes: { game: GAME_CHOICE },
    html: ({ game }) => `<arcade-room>\n  <${game}></${game}>\n</arcade-room>`,
    note: ({ src }) => (src === LOCAL_SERVER ? NOTE : undefined),
  }),
  title: 'Together/Live room',
};

export const CreateOrJoin = { name: 'Create or join' };
