/** What the builder asks of a form's field, whatever its type. */

const isCheckbox = (field) => field.type === 'checkbox';
const isNumeric = (field) => field.type === 'number' || field.type === 'range';
/** Without the options and readouts that a label holds besides its words. */
export const labelOf = (field) =>
  document.createTreeWalker(field.labels[0], NodeFilter.SHOW_TEXT).nextNode().data.trim();

export const valueOf = (field) => (isCheckbox(field) ? field.checked : field.value);

export function setValue(field, value) {
  field[isCheckbox(field) ? 'checked' : 'value'] = value;
}

export function defaultOf(field) {
  if (isCheckbox(field)) return field.defaultChecked;
  return field.options ? field.options[0].value : field.defaultValue;
}

export const isUsable = (field) => !field.disabled && field.validity.valid;

/** Takes a text from an address, and tells whether it could. If not, the field has its default. */
export function takeText(field, text) {
  const wanted = field.type === 'text' ? text : text.trim().toLowerCase();
  if (isCheckbox(field)) {
    const isKnown = ['', 'true', 'false'].includes(wanted);
    field.checked = isKnown ? wanted !== 'false' : field.defaultChecked;
    return isKnown;
  }
  // A field cleans up what it cannot hold, without a word.
  field.value = wanted;
  const isHeld = isNumeric(field) ? Number(field.value) === Number(wanted) : field.value === wanted;
  const isTaken = isHeld && field.validity.valid && field.selectedIndex !== -1;
  if (!isTaken) field.value = defaultOf(field);
  return isTaken;
}

function allowedIn(field) {
  if (field.dataset.rule) return field.dataset.rule;
  if (isCheckbox(field)) return 'true or false';
  if (field.options)
    return [...field.options]
      .map(({ value }) => value)
      .filter(Boolean)
      .join(' or ');
  if (field.type === 'color') return `a colour such as ${field.defaultValue}`;
  if (!isNumeric(field)) return 'one line of text';
  const range = `from ${field.min} to ${field.max}`;
  return field.step ? `a number ${range}, in steps of ${field.step}` : `a whole number ${range}`;
}

/** The sentence that says what a field takes. */
export const ruleOf = (field) =>
  field.validity.customError
    ? field.validationMessage
    : `${labelOf(field)} must be ${allowedIn(field)}.`;

export const copyOfTemplate = (id) =>
  document.getElementById(id).content.firstElementChild.cloneNode(true);
