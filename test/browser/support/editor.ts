import { find } from './page.js';

export async function type(editor, text) {
  const area = find(editor, '#text');
  area.value = text;
  area.dispatchEvent(new InputEvent('input'));
  await editor.updateComplete;
}

export const namesOf = (editor) =>
  [...find(editor, '.drafts select').options].map(({ text }) => text);

export async function pick(editor, name) {
  const select = find(editor, '.drafts select');
  select.selectedIndex = namesOf(editor).indexOf(name);
  select.dispatchEvent(new Event('change'));
  await editor.updateComplete;
}
