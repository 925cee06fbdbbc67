/** The admin page's one element. */
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { Client } from './client.js';
import { dialogOf } from './dialog-template.js';
import { chooser, runList } from './list-template.js';
import { button, onSubmit } from './parts.js';
import { banPanel, drawPanel } from './side-template.js';
import { AdminState, type View } from './state.js';

class AdminPage extends LitElement {
  readonly #state = new AdminState(() => this.requestUpdate());

  /** It is the whole page, and password managers look for fields only outside shadow roots. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const state = this.#state;
    const { view, dialog, message } = state;
    return html`<main aria-busy=${state.isBusy}>${view ? this.#lists(view) : this.#signIn()}</main>
      ${dialog ? dialogOf(state, dialog) : nothing}
      <div class="message" role="status">
        ${
          message
            ? html`<p class=${message.isError ? 'error' : ''}>
                <span>${message.text}</span>${button('OK', () => state.dismissMessage())}
              </p>`
            : nothing
        }
      </div>`;
  }

  /** A dialog that is only removed would not give the focus back. */
  protected override willUpdate(): void {
    if (!this.#state.dialog) this.querySelector('dialog')?.close();
  }

  protected override updated(): void {
    this.querySelector<HTMLDialogElement>('dialog:not([open])')?.showModal();
    // On a phone, the winners would be below the screen's edge or under the message.
    if (this.#state.message?.isDraw && this.#state.isBusy)
      this.querySelector('.drawn')?.scrollIntoView({ block: 'nearest' });
  }

  #signIn(): TemplateResult {
    const signIn = onSubmit((field) =>
      this.#state.signIn(new Client(this.getAttribute('routes')!, field('token'))),
    );
    return html`<form class="panel sign-in" method="post" @submit=${signIn}>
      <h1>Leaderboard admin</h1>
      <input hidden autocomplete="username" value="admin" />
      <label>
        Admin token
        <input name="token" type="password" autocomplete="current-password" required autofocus />
      </label>
      <button class="primary">Sign in</button>
      <p class="facts">
        This is the server’s <code>ADMIN_TOKEN</code>. The page forgets it when you close or reload
        it.
      </p>
    </form>`;
  }

  #lists(view: View): TemplateResult {
    const state = this.#state;
    return html`<div class="top">
        <h1>Leaderboard admin</h1>
        ${button('Sign out', () => state.signOut())}
      </div>
      ${chooser(state, view)}
      <div class="columns">
        ${runList(state, view)}
        <div class="side">${drawPanel(state, view)} ${banPanel(state, view)}</div>
      </div>`;
  }
}

customElements.define('admin-page', AdminPage);
