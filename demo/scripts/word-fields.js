/** The builder's fields for a game's labels. Each is named `word-<key>`. */
import { copyOfTemplate, isUsable } from './fields.js';
import { GAMES } from './games.js';

const PREFIX = 'word-';
/** The counters, banners, prompts and causes of death, which name the game's own things. */
const SEEN_IN_PLAY = /^lesson|^bonusMode$|^(?!key|announce)[a-z]+(Left|Clear|Death)$/;

const others = document.getElementById('other-words');
const defaultsOf = (tag) => customElements.get(tag).defaultLabels;
const keyOf = (field) => field.name.slice(PREFIX.length);
const wordFields = () => [...document.querySelectorAll(`[name^=${PREFIX}]`)];

export function createWordFields() {
  const keys = new Set(GAMES.flatMap(({ tag }) => Object.keys(defaultsOf(tag))));
  for (const key of [...keys].filter((key) => SEEN_IN_PLAY.test(key))) {
    const row = copyOfTemplate('word-row');
    row.querySelector('input').name = PREFIX + key;
    others.append(row);
  }
}

export function offerWords(tag) {
  for (const field of wordFields()) {
    const usual = defaultsOf(tag)[keyOf(field)];
    const [label] = field.labels;
    label.hidden = field.disabled = typeof usual !== 'string';
    if (field.disabled) continue;
    if (others.contains(field)) label.firstElementChild.textContent = `“${usual}”`;
    else field.placeholder = usual;
  }
}

const withoutEmptyLines = (text) => text.trim().replace(/\s*\n\s*/g, '\n');

export const chosenWords = () =>
  Object.fromEntries(
    wordFields()
      .filter((field) => isUsable(field) && field.value.trim())
      .map((field) => [keyOf(field), withoutEmptyLines(field.value)]),
  );
