import { ADD_ON_LOADED, offerToAddOns } from '../contract/add-ons.js';
import { Controller, type PageWindow } from './controller.js';

/** Introduces the game to the add-ons that are loaded, and to those that load later. */
export class AddOns extends Controller {
  protected connect(_pageWindow: PageWindow, signal: AbortSignal): void {
    const offer = (): void => offerToAddOns(this.host);
    document.addEventListener(ADD_ON_LOADED, offer, { signal });
    offer();
  }
}
