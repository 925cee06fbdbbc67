/** Shows a snippet with its scripts and files folded away. The element's text stays whole, for copying. */

const FOLDED_PART = /(;base64,[\w+/=]+)/;

const view = document.getElementById('snippet');

function fold(text) {
  const folded = Object.assign(document.createElement('span'), { className: 'folded' });
  folded.append(Object.assign(document.createElement('span'), { hidden: true, textContent: text }));
  return folded;
}

export function showSnippet(snippet) {
  if (view.textContent === snippet) return;
  // A split keeps each match, between the texts around it.
  const parts = snippet.split(FOLDED_PART);
  view.replaceChildren(...parts.map((part, index) => (index % 2 === 1 ? fold(part) : part)));
}

// A browser leaves hidden text out of a selection that is copied by hand.
document.addEventListener('copy', (event) => {
  const selection = getSelection();
  if (selection.isCollapsed) return;
  const range = selection.getRangeAt(0);
  if (![...view.children].some((folded) => range.intersectsNode(folded))) return;
  event.clipboardData.setData('text/plain', range.toString());
  event.preventDefault();
});
