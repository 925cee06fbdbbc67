/** Measures whether the words in an element's shadow root fit their places. */

const SLACK = 1.5;

function shownTexts(element) {
  const walker = document.createTreeWalker(element.shadowRoot, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    if (!data.trim() || !parent?.checkVisibility({ visibilityProperty: true })) continue;
    if (!parent.closest('.unseen, svg')) texts.push(walker.currentNode);
  }
  return texts;
}

/** A box for each line, one em high, since the room above and below varies with the font. */
function linesOf(text, start = 0, end = text.length) {
  const range = new Range();
  range.setStart(text, start);
  range.setEnd(text, end);
  const half = parseFloat(getComputedStyle(text.parentElement).fontSize) / 2;
  return [...range.getClientRects()]
    .filter(({ width }) => width > 0)
    .map(({ left, right, top, bottom }) => {
      const middle = (top + bottom) / 2;
      return { left, right, top: middle - half, bottom: middle + half };
    });
}

const isWider = (line, box) => line.left < box.left - SLACK || line.right > box.right + SLACK;
const isTaller = (line, box) => line.top < box.top - SLACK || line.bottom > box.bottom + SLACK;
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

function faultOf(text, element) {
  const lines = linesOf(text);
  const { left, right } = element.getBoundingClientRect();
  const page = { left: Math.max(left, 0), right: Math.min(right, innerWidth) };
  if (lines.some((line) => isWider(line, page))) return 'leaves the element';
  if (lines.length > 1 && text.parentElement.closest('.tool')) return 'wraps in the toolbar';
  for (const { 0: word, index } of text.data.matchAll(/\p{Script=Latin}+/gu))
    if (new Set(linesOf(text, index, index + word.length).map(({ top }) => top)).size > 1)
      return 'breaks inside a word';
  for (let part = text.parentElement; part; part = part.parentElement) {
    const { display, overflowY } = getComputedStyle(part);
    if (['inline', 'contents'].includes(display)) continue;
    const box = part.getBoundingClientRect();
    const name = part.className || part.localName;
    if (lines.some((line) => isWider(line, box))) return `is wider than ${name}`;
    if (overflowY === 'auto') return undefined;
    const holds = overflowY !== 'visible' || part.localName === 'button';
    if (holds && lines.some((line) => isTaller(line, box))) return `is taller than ${name}`;
  }
}

/** What is cut off, spills out of its box, or lies on other words of the same layer. */
export function clippingIn(element) {
  const texts = shownTexts(element);
  const faults = texts.map((text) => ({ text, fault: faultOf(text, element) }));
  const placed = texts.map((text) => ({
    text,
    lines: linesOf(text),
    layer: text.parentElement.closest('.layout > *'),
  }));
  for (const [at, { text, lines, layer }] of placed.entries())
    for (const other of placed.slice(0, at))
      if (layer === other.layer && lines.some((a) => other.lines.some((b) => overlap(a, b))))
        faults.push({ text, fault: `lies on "${other.text.data.trim()}"` });
  return faults.filter(({ fault }) => fault);
}

/** How many pixels of a card can be seen only by scrolling. */
export function hiddenHeightIn(element) {
  const cards = [...element.shadowRoot.querySelectorAll('.screen')];
  return Math.max(0, ...cards.map((card) => card.scrollHeight - card.clientHeight));
}
