/** The builder. The form makes one embed, and that makes both the live game and the outputs. */
import { fileOf } from './chosen-files.js';
import { offerColours } from './colour-fields.js';
import { enableCopyButtons } from './copy.js';
import {
  allFields,
  currentDesign,
  keepDesign,
  recallDesign,
  setDesign,
  settings,
  texts,
  valuesOf,
} from './design.js';
import { chosenEmbed } from './embed.js';
import { showFaults } from './faults.js';
import { isUsable, ruleOf, setValue } from './fields.js';
import { readDesign } from './game-page.js';
import { GAMES } from './games.js';
import { fragmentFor, levelsInAddress } from './levels-address.js';
import { loadLocale } from './locales.js';
import { offerPictures } from './picture-fields.js';
import { adjustPreview, showEnding, showPreview } from './preview.js';
import { showOutputs } from './publish.js';
import { rolesOf } from './roles.js';
import { sharedRunIn } from './shared-run.js';
import { localeScriptOf } from './snippet.js';
import { noteEdit, pickStart } from './starting-points.js';
import { isAllKept } from './tab-store.js';
import { checkTexts, cleanTextOf } from './text-fields.js';
import { offerWords } from './word-fields.js';

const GAMES_WITH_LEVELS = ['digger-game', 'just-dig'];

const byId = (id) => document.getElementById(id);
const form = byId('options');
const preview = byId('preview');
const fields = form.elements;
const startButtons = document.querySelectorAll('[data-start]');

/** The design that Undo brings back. */
let replaced;
/** Where the visitor was in the form, while a narrow screen shows the game. */
let placeInForm;

function offerFieldsFor({ tag, title, hasOneStart = false }) {
  fields['start-stage'].disabled = hasOneStart;
  fields.levels.disabled = !GAMES_WITH_LEVELS.includes(tag);
  byId('editor-link').search = `game=${tag}`;
  byId('drop-levels').hidden = !fields.levels.value;
  offerColours(rolesOf(tag).colours);
  offerPictures(rolesOf(tag).sprites);
  offerWords(tag);
  fields['logo-alt'].placeholder = fields['word-title'].value || title;
  byId('logo-words').hidden = !fileOf('logo');
  byId('logo-unseen').hidden = !fileOf('logo') || !fields.ai.checked;
  byId('speed').textContent = `${fields['ai-speed'].value}×`;
  for (const button of startButtons)
    button.setAttribute('aria-pressed', button.dataset.start === fields.start.value);
}

async function showLanguage(lang) {
  const isLoaded = !lang || (await loadLocale(lang));
  if (lang !== fields.lang.value) return;
  showFaults(
    byId('language-faults'),
    isLoaded ? [] : [`${localeScriptOf(lang)} did not load, so the preview is in English.`],
  );
}

/** A field is of no use without the one that its `data-needs` names. */
function faultsOf(field) {
  if (field.matches(':invalid'))
    return [`${ruleOf(field)} ${field.dataset.loss ?? 'It is left out.'}`];
  const { needs, lack } = field.dataset;
  return needs && field.value.trim() && !fields[needs].value.trim() ? [lack] : [];
}

/** Each fault is shown in its own group, and again beside Download, since the group may be closed. */
function showFieldFaults() {
  for (const box of form.querySelectorAll('[data-faults]')) {
    const group = box.closest('fieldset');
    showFaults(box, allFields.filter((field) => group.contains(field)).flatMap(faultsOf));
  }
  showFaults(
    byId('left-out'),
    allFields.filter((field) => field !== fields.hosted).flatMap(faultsOf),
  );
}

function update(updatePreview = showPreview) {
  const game = GAMES[fields.game.selectedIndex];
  offerFieldsFor(game);
  checkTexts(texts, game);
  const embed = chosenEmbed(game, settings);
  updatePreview(embed);
  showOutputs(embed, valuesOf(allFields.filter(isUsable)), cleanTextOf(fields.hosted));
  showLanguage(fields.lang.value);
  showFieldFaults();
}

/** A shared run would hold the preview at its title screen, so by default its fragment goes. */
function save(fragment = fragmentFor(isUsable(fields.levels) && fields.levels.value)) {
  keepDesign(fragment);
  byId('unkept').hidden = isAllKept();
}

/** With a design, offers to bring that back. */
function tell(news, before) {
  replaced = before;
  byId('news').textContent = news;
  byId('undo').hidden = !before;
}

function replaceDesign(design, news) {
  tell(news, currentDesign());
  const faults = setDesign(design);
  update();
  save();
  showFaults(byId('address-faults'), faults);
}

/** The game has buttons of its own for some of these settings, and the form follows them. */
function followPlayer(name, value) {
  const field = fields[name.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)];
  // The game offers the choice of pace only while the form sets none.
  if (!field || name === 'pace') return;
  setValue(field, value);
  update(adjustPreview);
  save(location.hash);
}

/** A link made by Share has no query to say which game it is for. */
async function takeLink(link) {
  const { tag, run } = await sharedRunIn(link);
  if (tag) fields.game.value = tag;
  return run?.levels;
}

async function followFragment() {
  const levels = (await takeLink(location.hash)) ?? levelsInAddress();
  if (levels && fields.levels.value && levels !== fields.levels.value && !replaced)
    tell("The link's level has replaced yours.", currentDesign());
  if (levels) fields.levels.value = levels;
  update();
  save(location.hash);
}

/** The editor's Share makes a link, so the level field takes that too. */
async function followLevelLink() {
  const link = fields.levels.value;
  const levels = await takeLink(link.trim());
  if (!levels || fields.levels.value !== link) return;
  fields.levels.value = levels;
  update();
  save();
}

function followForm({ type, target }) {
  if (target.type === 'file') return;
  fields.tinted.checked ||= target === fields.accent;
  noteEdit(target);
  showFaults(byId('address-faults'), []);
  update();
  // Safari limits how often the address may change, so a drag counts only when it ends.
  const isDragging = type === 'input' && ['range', 'color'].includes(target.type);
  if (!isDragging) save();
  if (target === fields.levels) followLevelLink();
}

async function openFile({ target }) {
  const [file] = target.files;
  target.value = '';
  if (!file) return;
  try {
    replaceDesign(await readDesign(file), `Opened “${file.name}”.`);
  } catch (error) {
    showFaults(byId('address-faults'), [`“${file.name}” ${error.message}`]);
  }
  byId('messages').scrollIntoView({ block: 'nearest' });
}

function goToPreview() {
  placeInForm = scrollY;
  preview.scrollIntoView({ block: 'nearest' });
}

for (const button of startButtons)
  button.addEventListener('click', () => {
    const kept = pickStart(button.dataset.start);
    for (const id of button.dataset.opens?.split(' ') ?? []) byId(id).open = true;
    tell(kept.length > 0 ? `Your own choice stays for: ${kept.join(', ')}.` : '', replaced);
    update();
    save();
  });
form.addEventListener('input', followForm);
form.addEventListener('change', followForm);
byId('open').addEventListener('change', openFile);
byId('clear').addEventListener('click', ({ detail: clicks }) => {
  const { fields, files } = currentDesign();
  // A second press must not replace what Undo holds with an empty design.
  if (clicks > 1 || Object.keys({ ...fields, ...files }).length === 0) return;
  replaceDesign({ fields: {}, files: {} }, 'Everything is cleared.');
});
byId('undo').addEventListener('click', ({ detail: clicks }) => {
  if (clicks < 2) replaceDesign(replaced, 'The design before is back.');
});
byId('drop-levels').addEventListener('click', (event) => {
  fields.levels.value = '';
  followForm(event);
  fields.levels.focus();
});
byId('show-title').addEventListener('click', () => {
  fields.ai.click();
  // The button is gone, and the logo is what the visitor asked to see.
  preview.firstElementChild.focus();
  goToPreview();
});
byId('show-ending').addEventListener('click', () => {
  showEnding();
  goToPreview();
});
byId('to-preview').addEventListener('click', goToPreview);
for (const button of document.querySelectorAll('.to-form'))
  button.addEventListener('click', () =>
    placeInForm ? scrollTo({ top: placeInForm }) : form.scrollIntoView(),
  );
byId('to-publish').addEventListener('click', () => {
  byId('publish').scrollIntoView();
  byId('download').focus({ preventScroll: true });
});
preview.addEventListener('settingchange', ({ detail }) => followPlayer(detail.name, detail.value));
preview.addEventListener('phasechange', ({ detail }) => {
  // After Quit the AI no longer starts by itself, as `ai` would have it do.
  if (detail.phase === 'title' && fields.ai.checked) followPlayer('ai', false);
});
addEventListener('hashchange', followFragment);

const recalled = recallDesign();
showFaults(byId('address-faults'), recalled.faults);
if (recalled.replaced) tell("The link's settings have replaced yours.", recalled.replaced);
await followFragment();
enableCopyButtons();
