/** The embed builder. The form makes one embed, and that makes both the live game and the snippet. */
import { readAddress, writeAddress } from './address.js';
import { enableCopyButtons } from './copy.js';
import { defaultOf, isUsable, ruleOf, setValue, valueOf } from './fields.js';
import { GAMES } from './games.js';
import { adjustPreview, showPreview } from './preview.js';
import { tagOfSharedRun } from './shared-run.js';
import { scriptOf, snippetOf } from './snippet.js';

const NOT_ATTRIBUTES = ['game', 'accent', 'tinted', 'listener'];

const form = document.getElementById('options');
const preview = document.getElementById('preview');
const fields = form.elements;
const allFields = [...form.querySelectorAll('[name]')];

/** What the form asks for, without whatever a game does by default. */
function chosenAttributes() {
  const attributes = new Map();
  for (const field of allFields.filter(isUsable)) {
    if (NOT_ATTRIBUTES.includes(field.name)) continue;
    const value = valueOf(field);
    if (value === true) attributes.set(field.name, '');
    else if (value && value !== defaultOf(field)) attributes.set(field.name, value);
  }
  if (fields.tinted.checked) attributes.set('style', `--arcade-accent: ${fields.accent.value}`);
  return attributes;
}

function showFaults(id, messages) {
  const box = document.getElementById(id);
  // An alert is read aloud again each time that it is written.
  if (box.textContent === messages.join('')) return;
  box.replaceChildren(
    ...messages.map((textContent) => Object.assign(document.createElement('p'), { textContent })),
  );
}

function update(updatePreview = showPreview) {
  const { tag, hasOneStart = false } = GAMES[fields.game.selectedIndex];
  fields['start-stage'].disabled = hasOneStart;
  const embed = { tag, attributes: chosenAttributes(), hasListener: fields.listener.checked };
  updatePreview(embed);
  document.getElementById('snippet').textContent = snippetOf(embed);
  document.getElementById('download').href = scriptOf(tag);
  document.getElementById('speed').textContent = `${fields['ai-speed'].value}×`;
  const invalid = allFields.filter((field) => field.matches(':invalid'));
  showFaults(
    'field-faults',
    invalid.map((field) => `${ruleOf(field)} The snippet leaves it out.`),
  );
}

/** The game has buttons of its own for some of these settings, and the form follows them. */
function followPlayer(name, value) {
  const field = fields[name.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)];
  // The snippet offers the choice of pace only while it sets none.
  if (!field || name === 'pace') return;
  setValue(field, value);
  update(adjustPreview);
  writeAddress(allFields, location.hash);
}

/** A link made by Share has no query to say which game it is for. */
async function chooseSharedGame() {
  const tag = await tagOfSharedRun(location.hash);
  if (tag) fields.game.value = tag;
}

function followForm({ type, target }) {
  fields.tinted.checked ||= target === fields.accent;
  // Safari limits how often the address may change, so a drag counts only when it ends.
  const isDragging = type === 'input' && ['range', 'color'].includes(target.type);
  // A shared run would hold the preview at its title screen, so its fragment goes.
  if (!isDragging) writeAddress(allFields, '');
  showFaults('address-faults', []);
  update();
}

form.addEventListener('input', followForm);
form.addEventListener('change', followForm);
preview.addEventListener('settingchange', ({ detail }) => followPlayer(detail.name, detail.value));
preview.addEventListener('phasechange', ({ detail }) => {
  // After Quit the AI no longer starts by itself, as `ai` would have it do.
  if (detail.phase === 'title' && fields.ai.checked) followPlayer('ai', false);
});
addEventListener('hashchange', () => chooseSharedGame().then(() => update()));

showFaults('address-faults', readAddress(allFields));
if (location.hash) await chooseSharedGame();
update();
enableCopyButtons();
