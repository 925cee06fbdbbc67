/** The builder's tiles for the logo, the backdrop and the sprites. */
import { connectFile } from './chosen-files.js';
import { showFaults } from './faults.js';
import { copyOfTemplate } from './fields.js';
import { readPicture } from './picture-file.js';
import { everyRole, titleOf } from './roles.js';

/** In pixels: about twice the size at which a game shows them. */
const LONGEST_SIDES = { logo: 800, backdrop: 800 };
const LONGEST_SPRITE = 256;

const grid = document.getElementById('pictures');
const faults = document.getElementById('picture-faults');
const tiles = new Map();

function createTile(role) {
  const element = copyOfTemplate('picture-tile');
  const { style } = element.querySelector('.thumbnail');
  element.querySelector('.caption').textContent = titleOf(role);
  element.querySelector('.remove').ariaLabel = `Remove the ${titleOf(role)} picture`;
  connectFile(role, {
    element,
    faults,
    title: titleOf(role),
    read: (file) => readPicture(file, LONGEST_SIDES[role] ?? LONGEST_SPRITE),
    show: (address) => (style.backgroundImage = address ? `url("${address}")` : ''),
  });
  return element;
}

export function createPictureFields() {
  for (const role of ['logo', ...everyRole('sprites')]) tiles.set(role, createTile(role));
}

export function offerPictures(spriteRoles) {
  const offered = ['logo', ...spriteRoles].map((role) => tiles.get(role));
  // Putting the same tiles back would take the focus from them.
  if (offered.every((tile, index) => tile === grid.children[index])) return;
  grid.replaceChildren(...offered);
  showFaults(faults, []);
}
