import { ROOMS } from './server.js';

const room = document.querySelector('arcade-room');
if (ROOMS) room.setAttribute('src', ROOMS);
else room.remove();
document.getElementById('no-server').hidden = Boolean(ROOMS);
