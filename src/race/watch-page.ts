/** What a race needs to hear of its page. */
import type { LitElement } from 'lit';
import type { Controls } from './controls.js';

export interface PageListener {
  controls: Pick<Controls, 'keyDown' | 'keyUp' | 'pollGamepads'>;
  onChildren(): void;
  onClick(): void;
  /** The focus has left, or the race can no longer be seen. */
  onAway(): void;
  onSeen(isSeen: boolean): void;
}

export function watchPage(
  host: LitElement,
  pageWindow: Window & typeof globalThis,
  signal: AbortSignal,
  { controls, onChildren, onClick, onAway, onSeen }: PageListener,
): void {
  const { document } = pageWindow;
  const children = new pageWindow.MutationObserver(onChildren);
  children.observe(host, { childList: true, subtree: true, attributeFilter: ['racer'] });

  let isOnScreen = true;
  function reportSight(): void {
    const isSeen = isOnScreen && !document.hidden;
    if (!isSeen) onAway();
    onSeen(isSeen);
  }
  const sight = new pageWindow.IntersectionObserver((entries) => {
    isOnScreen = entries[entries.length - 1].isIntersecting;
    reportSight();
  });
  sight.observe(host);
  document.addEventListener('visibilitychange', reportSight, { signal });

  // Captured, because a game with `exclusive-keys` would keep them.
  host.addEventListener('keydown', (event) => controls.keyDown(event), { signal, capture: true });
  host.addEventListener('keyup', (event) => controls.keyUp(event), { signal, capture: true });
  host.addEventListener('click', onClick, { signal });

  // A pressed button is about to go, so the keys stay with the frame.
  const keepFocus = (event: Event): void => {
    const { detail, target } = event as MouseEvent;
    if ((target as Element).closest(detail > 0 ? 'button' : '.buttons button')) host.focus();
  };
  host.renderRoot.addEventListener('click', keepFocus, { signal, capture: true });
  host.addEventListener('focusin', () => controls.pollGamepads(pageWindow), { signal });
  async function onFocusOut(event: FocusEvent): Promise<void> {
    if (host.contains(event.relatedTarget as Node)) return;
    const [holder] = event.composedPath() as Element[];
    await Promise.resolve();
    // A lane's shop has closed under the focus.
    if (!holder.isConnected && host.isConnected) return host.focus();
    controls.pollGamepads(null);
    onAway();
  }
  host.addEventListener('focusout', (event) => void onFocusOut(event), { signal });

  signal.addEventListener('abort', () => {
    children.disconnect();
    sight.disconnect();
    controls.pollGamepads(null);
  });
}
