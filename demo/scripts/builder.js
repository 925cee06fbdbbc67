/** The embed builder. One map of attributes makes both the live game and the snippet. */
import { enableCopyButtons } from './copy.js';
import { GAMES } from './games.js';
import { scriptOf, snippetOf } from './snippet.js';

const form = document.getElementById('options');
const preview = document.getElementById('preview');
const fields = form.elements;
const attributeFields = [
  ...form.querySelectorAll('[name]:not([name=game], [name=accent], [name=tinted])'),
];

/** What the form asks for, without whatever a game does by default. */
function chosenAttributes() {
  const attributes = new Map();
  for (const { name, type, checked, value, defaultValue, disabled, validity } of attributeFields) {
    if (disabled || !validity.valid) continue;
    if (type === 'checkbox') {
      if (checked) attributes.set(name, '');
    } else if (value !== '' && value !== defaultValue) attributes.set(name, value);
  }
  if (fields.tinted.checked) attributes.set('style', `--arcade-accent: ${fields.accent.value}`);
  return attributes;
}

function showGame(tag, attributes) {
  const game = preview.querySelector(tag) ?? document.createElement(tag);
  for (const name of game.getAttributeNames())
    if (!attributes.has(name)) game.removeAttribute(name);
  for (const [name, value] of attributes)
    if (game.getAttribute(name) !== value) game.setAttribute(name, value);
  if (!game.isConnected) preview.replaceChildren(game);
}

function update() {
  const { tag, hasOneStart = false } = GAMES[fields.game.selectedIndex];
  fields['start-stage'].disabled = hasOneStart;
  const attributes = chosenAttributes();
  showGame(tag, attributes);
  document.getElementById('snippet').textContent = snippetOf(tag, attributes);
  document.getElementById('download').href = scriptOf(tag);
  document.getElementById('speed').textContent = `${fields['ai-speed'].value}×`;
}

/** The game has buttons of its own for some of these settings, and the form follows them. */
function followPlayer({ detail: { name, value } }) {
  const field = fields[name.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)];
  if (!field || name === 'pace') return;
  field[field.type === 'checkbox' ? 'checked' : 'value'] = value;
  update();
}

form.addEventListener('input', ({ target }) => {
  fields.tinted.checked ||= target === fields.accent;
  update();
});
preview.addEventListener('settingchange', followPlayer);

const asked = new URLSearchParams(location.search).get('game');
if (GAMES.some(({ tag }) => tag === asked)) fields.game.value = asked;
update();
enableCopyButtons();
