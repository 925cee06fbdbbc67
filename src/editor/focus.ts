import type { ArcadeElement } from '../shell/arcade-element.js';
import { focusInPlace } from '../shell/page/focus-in-place.js';
import type { AiAttempt } from './ai-attempt.js';
import type { EditorState } from './state.js';

/** The parts of the state that decide focus and scrolling. */
export interface UiState {
  isPlaytesting: boolean;
  isSharing: boolean;
  attempt?: AiAttempt;
  index?: number;
  prompt?: EditorState['prompt'];
}

export function uiStateOf({ playtest, isSharing, attempt, draft, prompt }: EditorState): UiState {
  return { isPlaytesting: playtest !== undefined, isSharing, attempt, index: draft.index, prompt };
}

function scrollIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
}

function enterPlaytest(root: ShadowRoot): void {
  const game = root.querySelector<ArcadeElement>('.trial > :last-child')!;
  game.start();
  // A game has no size until it has rendered, which its `focus` sees to.
  focusInPlace(game);
  scrollIntoView(game.parentElement);
  // It comes first on a screen too low for its button as well.
  scrollIntoView(game);
}

function leavePlaytest(root: ShadowRoot): void {
  focusInPlace(root.querySelector<HTMLElement>('.play')!);
  scrollIntoView(root.querySelector('.map'));
}

/** Scrolls the list of maps and the text, but never the page. */
function scrollToMap(root: ShadowRoot): void {
  const tab = root.querySelector<HTMLElement>('.tabs [aria-pressed=true]');
  const tabs = tab?.parentElement;
  if (tabs) tabs.scrollLeft = tab.offsetLeft - (tabs.clientWidth - tab.offsetWidth) / 2;
  const line = root.querySelector<HTMLElement>('.numbers .current');
  if (line && root.activeElement?.id !== 'text')
    line.closest('.sheet')!.scrollTop = line.offsetTop - line.offsetHeight;
}

/** The focus goes to the name, or to the answer that does no harm, and then back to the list. */
function focusPrompt(root: ShadowRoot): void {
  const first = root.querySelector<HTMLElement>('.prompt :is(input, button)');
  if (first) focusInPlace(first);
  else if (!root.activeElement && root.ownerDocument.activeElement === root.ownerDocument.body)
    focusInPlace(root.querySelector<HTMLElement>('.drafts select')!);
}

/** Brings what the visitor has just asked for into sight: on a phone, it is often off the screen. */
export function updateFocusAndScroll(root: ShadowRoot, before: UiState, now: UiState): void {
  const hasReturned = before.isPlaytesting && !now.isPlaytesting;
  if (now.isPlaytesting && !before.isPlaytesting) enterPlaytest(root);
  if (now.prompt !== before.prompt) focusPrompt(root);
  if (hasReturned) leavePlaytest(root);
  if (hasReturned || now.index !== before.index) scrollToMap(root);
  if (now.attempt && now.attempt !== before.attempt) scrollIntoView(root.querySelector('.report'));
  if (now.isSharing && !before.isSharing) scrollIntoView(root.querySelector('.sharing'));
}
