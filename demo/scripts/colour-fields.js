/** The builder's colours. A picker cannot be empty, so a text field beside it holds the choice. */
import { copyOfTemplate, isUsable } from './fields.js';
import { everyRole, titleOf } from './roles.js';

/** A middle tone, from which the picker starts. */
const UNCHOSEN = '#808080';

const rows = new Map();

function createRow(role) {
  const row = copyOfTemplate('colour-row');
  const [picker, field] = row.querySelectorAll('input');
  const remove = row.querySelector('button');
  field.name = field.id = `colour-${role}`;
  Object.assign(row.querySelector('label'), { htmlFor: field.id, textContent: titleOf(role) });
  picker.ariaLabel = `Pick the ${titleOf(role)} colour`;
  remove.ariaLabel = `Remove the ${titleOf(role)} colour`;
  picker.addEventListener('input', () => (field.value = picker.value));
  remove.addEventListener('click', () => {
    field.value = '';
    picker.focus();
    field.dispatchEvent(new Event('change', { bubbles: true }));
  });
  return { row, picker, field, remove };
}

export function createColourFields() {
  for (const role of everyRole('colours')) rows.set(role, createRow(role));
  document.getElementById('colours').append(...[...rows.values()].map(({ row }) => row));
}

export function colourOf(role) {
  const { field } = rows.get(role);
  return isUsable(field) ? field.value : '';
}

export function offerColours(roles) {
  for (const [role, { row, picker, field, remove }] of rows) {
    row.hidden = field.disabled = !roles.includes(role);
    row.classList.toggle('filled', colourOf(role) !== '');
    row.style.setProperty('--chosen', colourOf(role));
    picker.value = colourOf(role) || UNCHOSEN;
    remove.hidden = field.value === '';
  }
}
