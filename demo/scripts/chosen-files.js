/** The visitor's files as data: addresses. A file's key is `logo`, `font`, `music`, a sprite's role or `sound-<role>`. */
import { showFaults } from './faults.js';
import { keep, recall } from './tab-store.js';

/** Nothing in such an address can end an attribute or a CSS `url()`, or make a request. */
const DATA_ADDRESS = /^data:(image\/[\w+]+|application\/octet-stream);base64,[\w+/=]+$/;

const controls = new Map();
/** A large file may finish after a later choice, which must win. */
const awaitedFiles = new Map();

export const soundKeyOf = (role) => `sound-${role}`;
export const fileOf = (key) => (controls.has(key) ? recall(key) : undefined);
export const allFiles = () =>
  Object.fromEntries([...controls.keys()].filter(fileOf).map((key) => [key, fileOf(key)]));

/** Tells whether the address could be used. */
function setFile(key, address) {
  const isUsable = typeof address === 'string' && DATA_ADDRESS.test(address);
  const { element } = controls.get(key);
  awaitedFiles.delete(key);
  keep(key, isUsable ? address : undefined);
  element.classList.toggle('filled', isUsable);
  element.querySelector('.remove').hidden = !isUsable;
  controls.get(key).show(fileOf(key));
  return isUsable;
}

/** Replaces every file, and gives a message for each that it could not use. */
export function setAllFiles(files) {
  for (const key of controls.keys()) setFile(key, undefined);
  return [...controls]
    .filter(([key]) => files[key] && !setFile(key, files[key]))
    .map(([, { title }]) => `${title} was left out, because the file does not hold it.`);
}

function change(key, address) {
  const { faults } = controls.get(key);
  setFile(key, address);
  showFaults(faults, []);
  faults.dispatchEvent(new Event('change', { bubbles: true }));
}

async function choose(key, file) {
  const { title, read, faults } = controls.get(key);
  awaitedFiles.set(key, file);
  const { address, fault } = await read(file).then(
    (address) => ({ address }),
    (error) => ({ fault: error.message }),
  );
  if (awaitedFiles.get(key) !== file) return;
  if (!fault) return change(key, address);
  showFaults(faults, [`${title}: “${file.name}” ${fault}`]);
  faults.scrollIntoView({ block: 'nearest' });
}

/**
 * Makes the file input and the Remove button inside `element` work. `read` turns a file into an
 * address, `show` displays one, and `faults` is the alert for a file that cannot be used.
 */
export function connectFile(key, control) {
  const input = control.element.querySelector('input');
  controls.set(key, control);
  control.element.dataset.role = key;
  input.addEventListener('change', () => {
    if (input.files.length > 0) choose(key, input.files[0]);
    // Otherwise the same file could not be chosen again.
    input.value = '';
  });
  control.element.querySelector('.remove').addEventListener('click', () => {
    input.focus();
    change(key, undefined);
  });
  setFile(key, recall(key));
}
