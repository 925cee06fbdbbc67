/** The embed builder. The form makes one embed, and that makes both the live game and the snippet. */
import { readAddress, writeAddress } from './address.js';
import { colourOf, createColourFields, offerColours } from './colour-fields.js';
import { enableCopyButtons } from './copy.js';
import { showFaults } from './faults.js';
import { defaultOf, isUsable, ruleOf, setValue, valueOf } from './fields.js';
import { GAMES } from './games.js';
import { fragmentFor, levelsInAddress } from './levels-address.js';
import { loadLocale } from './locales.js';
import { createPictureFields, LOGO, offerPictures } from './picture-fields.js';
import { pictureOf } from './picture-store.js';
import { adjustPreview, showPreview } from './preview.js';
import { rolesOf } from './roles.js';
import { sharedRunIn } from './shared-run.js';
import { showSnippet } from './snippet-view.js';
import { localeScriptOf, scriptOf, snippetOf } from './snippet.js';

const NOT_ATTRIBUTES = ['game', 'accent', 'tinted', 'listener', 'logo-alt'];

createColourFields();
createPictureFields();

const byId = (id) => document.getElementById(id);
const form = byId('options');
const preview = byId('preview');
const fields = form.elements;
const allFields = [...form.querySelectorAll('[name]')];
const isColour = (field) => byId('colours').contains(field);

/** The custom levels that the address brought, and the game that they are for. */
let custom = {};
const chosenLevels = () => (custom.tag === fields.game.value ? custom.levels : undefined);

/** Nothing, if no role has a choice. */
function choicesFor(roles, choiceOf) {
  const chosen = roles.filter(choiceOf).map((role) => [role, choiceOf(role)]);
  return chosen.length > 0 ? Object.fromEntries(chosen) : undefined;
}

/** What the form asks for, without whatever a game does by default. */
function chosenAttributes(roles) {
  const attributes = new Map();
  for (const field of allFields.filter(isUsable)) {
    if (NOT_ATTRIBUTES.includes(field.name) || isColour(field)) continue;
    const value = valueOf(field);
    if (value === true) attributes.set(field.name, '');
    else if (value && value !== defaultOf(field)) attributes.set(field.name, value);
  }
  if (chosenLevels()) attributes.set('levels', chosenLevels().replace(/\s/g, ' '));
  if (fields.tinted.checked) attributes.set('style', `--arcade-accent: ${fields.accent.value}`);
  const colours = choicesFor(roles.colours, colourOf);
  const sprites = choicesFor(roles.sprites, pictureOf);
  if (colours || sprites) attributes.set('skin', JSON.stringify({ colours, sprites }, null, 2));
  return attributes;
}

function chosenLogo(title) {
  const src = pictureOf(LOGO);
  return src && { src, alt: fields['logo-alt'].value.trim() || title };
}

function offerFieldsFor({ tag, title, hasOneStart = false }) {
  fields['start-stage'].disabled = hasOneStart;
  offerColours(rolesOf(tag).colours);
  offerPictures(rolesOf(tag).sprites);
  fields['logo-alt'].placeholder = title;
  byId('logo-words').hidden = !pictureOf(LOGO);
  byId('logo-unseen').hidden = !pictureOf(LOGO) || !fields.ai.checked;
}

async function showLanguage(lang) {
  byId('locale-note').hidden = !lang;
  if (lang) byId('download-locale').href = localeScriptOf(lang);
  const isLoaded = !lang || (await loadLocale(lang));
  if (lang !== fields.lang.value) return;
  showFaults(
    byId('language-faults'),
    isLoaded ? [] : [`${localeScriptOf(lang)} did not load, so the preview is in English.`],
  );
}

function showInvalid(box, candidates) {
  const invalid = candidates.filter((field) => field.matches(':invalid'));
  showFaults(
    box,
    invalid.map((field) => `${ruleOf(field)} The snippet leaves it out.`),
  );
}

function update(updatePreview = showPreview) {
  const game = GAMES[fields.game.selectedIndex];
  offerFieldsFor(game);
  const embed = {
    tag: game.tag,
    attributes: chosenAttributes(rolesOf(game.tag)),
    logo: chosenLogo(game.title),
    hasListener: fields.listener.checked,
  };
  updatePreview(embed);
  showSnippet(snippetOf(embed));
  showLanguage(fields.lang.value);
  byId('download').href = scriptOf(game.tag);
  byId('custom-levels').hidden = !chosenLevels();
  byId('speed').textContent = `${fields['ai-speed'].value}×`;
  showInvalid(byId('colour-faults'), allFields.filter(isColour));
  showInvalid(
    byId('field-faults'),
    allFields.filter((field) => !isColour(field)),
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
  const { tag, run } = await sharedRunIn(location.hash);
  if (tag) fields.game.value = tag;
  custom = { tag: fields.game.value, levels: run?.levels ?? levelsInAddress() };
}

function followForm({ type, target }) {
  fields.tinted.checked ||= target === fields.accent;
  // Safari limits how often the address may change, so a drag counts only when it ends.
  const isDragging = type === 'input' && ['range', 'color'].includes(target.type);
  // A shared run would hold the preview at its title screen, so its fragment goes.
  if (!isDragging) writeAddress(allFields, fragmentFor(chosenLevels()));
  showFaults(byId('address-faults'), []);
  update();
}

form.addEventListener('input', followForm);
form.addEventListener('change', followForm);
byId('drop-levels').addEventListener('click', (event) => {
  custom = {};
  followForm(event);
  fields.game.focus();
});
byId('show-title').addEventListener('click', () => {
  fields.ai.click();
  // The button is gone, and the logo is what the visitor asked to see.
  preview.firstElementChild.focus();
  preview.scrollIntoView();
});
preview.addEventListener('settingchange', ({ detail }) => followPlayer(detail.name, detail.value));
preview.addEventListener('phasechange', ({ detail }) => {
  // After Quit the AI no longer starts by itself, as `ai` would have it do.
  if (detail.phase === 'title' && fields.ai.checked) followPlayer('ai', false);
});
addEventListener('hashchange', () => chooseSharedGame().then(() => update()));

showFaults(byId('address-faults'), readAddress(allFields));
if (location.hash) await chooseSharedGame();
update();
enableCopyButtons();
