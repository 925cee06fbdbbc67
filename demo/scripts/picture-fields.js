/** The builder's tiles for the logo and the sprites. */
import { showFaults } from './faults.js';
import { LIMIT_KB, readPicture } from './picture-file.js';
import { pictureOf, setPicture } from './picture-store.js';
import { everyRole, titleOf } from './roles.js';

export const LOGO = 'logo';
/** In pixels: about twice the size at which a game shows them. */
const LONGEST_LOGO = 800;
const LONGEST_SPRITE = 256;

const grid = document.getElementById('pictures');
const faults = document.getElementById('picture-faults');
const tiles = new Map();
/** A large file may finish after a later choice, which must win. */
const awaitedFiles = new Map();

function showPicture(role) {
  const tile = tiles.get(role);
  const address = pictureOf(role);
  tile.querySelector('.thumbnail').style.backgroundImage = address ? `url("${address}")` : '';
  tile.querySelector('button').hidden = !address;
  tile.classList.toggle('filled', Boolean(address));
}

function report(role, file, fault) {
  showFaults(faults, [`${titleOf(role)}: “${file.name}” ${fault}`]);
  faults.scrollIntoView({ block: 'nearest' });
}

/** Tells whether a reload will keep it. */
function change(role, address) {
  const isKept = setPicture(role, address);
  showPicture(role);
  showFaults(faults, []);
  grid.dispatchEvent(new Event('change', { bubbles: true }));
  return isKept;
}

async function choose(role, file) {
  awaitedFiles.set(role, file);
  const { address, fault } = await readPicture(
    file,
    role === LOGO ? LONGEST_LOGO : LONGEST_SPRITE,
  ).then(
    (address) => ({ address }),
    (error) => ({ fault: error.message }),
  );
  if (awaitedFiles.get(role) !== file) return;
  if (fault) report(role, file, fault);
  else if (!change(role, address))
    report(role, file, 'is in the snippet, but a reload will lose it: storage is full or off.');
}

function createTile(role) {
  const tile = document.getElementById('picture-tile').content.firstElementChild.cloneNode(true);
  const input = tile.querySelector('input');
  const remove = tile.querySelector('button');
  tile.dataset.role = role;
  tile.querySelector('.caption').textContent = titleOf(role);
  remove.ariaLabel = `Remove the ${titleOf(role)} picture`;
  input.addEventListener('change', () => {
    if (input.files.length > 0) choose(role, input.files[0]);
    // Otherwise the same file could not be chosen again.
    input.value = '';
  });
  remove.addEventListener('click', () => {
    awaitedFiles.delete(role);
    input.focus();
    change(role, undefined);
  });
  return tile;
}

export function createPictureFields() {
  document.getElementById('picture-limit').textContent = `${LIMIT_KB} kB`;
  for (const role of [LOGO, ...everyRole('sprites')]) {
    tiles.set(role, createTile(role));
    showPicture(role);
  }
}

export function offerPictures(spriteRoles) {
  const offered = [LOGO, ...spriteRoles].map((role) => tiles.get(role));
  // Putting the same tiles back would take the focus from them.
  if (offered.every((tile, index) => tile === grid.children[index])) return;
  grid.replaceChildren(...offered);
  showFaults(faults, []);
}
