import type { LitElement } from 'lit';
import type { Signal } from '../contract/snapshot.js';
import type { Machine } from '../play/machine.js';
import { showsPads } from '../play/selectors.js';

/** Tells the page what happens, by events and custom states, whether or not the game is in it. */
export function reportToPage(host: LitElement, machine: Machine): void {
  // Some DOM emulators have no internals.
  const states: CustomStateSet | undefined = host.attachInternals?.().states;
  let shown = '';

  function showStates(): void {
    const { model } = machine;
    const names = [
      model.mode.pageMode.phase,
      showsPads(model) && 'touch',
      model.mode.pageMode.replay && 'replay',
    ].filter((name) => typeof name === 'string');
    if (shown === names.join()) return;
    shown = names.join();
    try {
      states?.clear();
      for (const name of names) states?.add(name);
    } catch {
      // Browsers from before :state() refuse a name without dashes.
    }
  }

  machine.subscribe((signal: Signal) => {
    if (signal.type === 'changed') showStates();
    if (signal.type === 'failed') reportError(signal.error);
    if (signal.type !== 'hostEvent') return;
    const { type, detail } = signal.event;
    host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  });
  showStates();
}
