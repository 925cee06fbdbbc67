import type { ArcadeElement } from '../shell/arcade-element.js';
import { focusInPlace } from '../shell/page/focus-in-place.js';
import type { Attempt } from './attempt.js';
import type { Workshop } from './workshop.js';

/** What the visitor is busy with. */
export interface Attention {
  isTrying: boolean;
  isSharing: boolean;
  attempt?: Attempt;
  index?: number;
  prompt?: Workshop['prompt'];
}

export function attentionOf({ trial, isSharing, attempt, draft, prompt }: Workshop): Attention {
  return { isTrying: trial !== undefined, isSharing, attempt, index: draft.index, prompt };
}

function reveal(element: Element | null): void {
  element?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
}

function enterTrial(root: ShadowRoot): void {
  const game = root.querySelector<ArcadeElement>('.trial > :last-child')!;
  game.start();
  // A game has no size until it has rendered, which its `focus` sees to.
  focusInPlace(game);
  reveal(game.parentElement);
  // It comes first on a screen too low for its button as well.
  reveal(game);
}

function leaveTrial(root: ShadowRoot): void {
  focusInPlace(root.querySelector<HTMLElement>('.play')!);
  reveal(root.querySelector('.map'));
}

/** Scrolls the list of maps and the text, but never the page. */
function turnToMap(root: ShadowRoot): void {
  const tab = root.querySelector<HTMLElement>('.tabs [aria-pressed=true]');
  const tabs = tab?.parentElement;
  if (tabs) tabs.scrollLeft = tab.offsetLeft - (tabs.clientWidth - tab.offsetWidth) / 2;
  const line = root.querySelector<HTMLElement>('.numbers .current');
  if (line && root.activeElement?.id !== 'text')
    line.closest('.sheet')!.scrollTop = line.offsetTop - line.offsetHeight;
}

/** The focus goes to the name, or to the answer that does no harm, and then back to the list. */
function followPrompt(root: ShadowRoot): void {
  const first = root.querySelector<HTMLElement>('.prompt :is(input, button)');
  if (first) focusInPlace(first);
  else if (!root.activeElement && root.ownerDocument.activeElement === root.ownerDocument.body)
    focusInPlace(root.querySelector<HTMLElement>('.drafts select')!);
}

/** Brings what the visitor has just asked for into sight: on a phone, it is often off the screen. */
export function followAttention(root: ShadowRoot, before: Attention, now: Attention): void {
  const hasReturned = before.isTrying && !now.isTrying;
  if (now.isTrying && !before.isTrying) enterTrial(root);
  if (now.prompt !== before.prompt) followPrompt(root);
  if (hasReturned) leaveTrial(root);
  if (hasReturned || now.index !== before.index) turnToMap(root);
  if (now.attempt && now.attempt !== before.attempt) reveal(root.querySelector('.report'));
  if (now.isSharing && !before.isSharing) reveal(root.querySelector('.sharing'));
}
