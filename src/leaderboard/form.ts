/** The form that asks for a name. It stands in the game-over card, or else in the leaderboard's own box. */
import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Translate } from '../shell/contract/labels.js';
import type { BoardView, FormValues, NameForm } from './board.js';
import { LONGEST_INPUT } from './names.js';

export interface FormControls {
  translate: Translate;
  /** What has been typed so far. It outlives the fields, which move between the card and the box. */
  draft: FormValues | undefined;
  type(values: FormValues): void;
  submit(values: FormValues): void;
  discard(): void;
  enterAsOther(): void;
}

function renameChoice(from: string | undefined, translate: Translate): unknown {
  if (!from) return nothing;
  return html`<label class="choice rename">
    <input type="checkbox" name="rename" /><span>${translate('rename', { name: from })}</span>
  </label>`;
}

function valuesIn({ currentTarget }: Event): FormValues {
  const input = (part: string): HTMLInputElement | null =>
    (currentTarget as HTMLFormElement).querySelector(`.${part} input`);
  return {
    name: input('name-field')!.value,
    rename: input('rename')?.checked ?? false,
    contact: input('contact-field')?.value ?? '',
    hasAgreed: input('consent')?.checked ?? false,
  };
}

function contactFields({ consent, fault }: NameForm, { translate, draft }: FormControls): unknown {
  if (consent === undefined) return nothing;
  return html`<label class="field contact-field">
      <span>${translate('yourContact')}</span>
      <input
        type="email"
        dir="ltr"
        autocomplete="email"
        enterkeyhint="send"
        aria-describedby="fault"
        aria-invalid=${fault === 'badContact'}
        value=${draft?.contact ?? ''}
      />
    </label>
    <label class="choice consent">
      <input type="checkbox" aria-describedby="fault" ?checked=${draft?.hasAgreed} />
      <span dir="auto">${consent}</span>
    </label>`;
}

function nameForm(form: NameForm, controls: FormControls, shownScore?: number): TemplateResult {
  const { translate } = controls;
  const draft = controls.draft?.name ?? form.name.slice(0, LONGEST_INPUT);
  const { score, isSending, fault } = form;
  const onSubmit = (event: Event): void => (
    event.preventDefault(),
    controls.submit(valuesIn(event))
  );
  const onInput = (event: Event): void => controls.type(valuesIn(event));
  const scoreLabel = shownScore === undefined ? 'yourScore' : 'earlierScore';
  const hasFailed = fault === 'unsent' || fault === 'unsentNotKept' || fault === 'unsentContact';
  // `value` is an attribute, because setting the property would end an IME's composition.
  // The browser's own check refuses addresses in other scripts, which the server takes.
  return html`<form
    part="form"
    class="name-form"
    ?novalidate=${form.consent !== undefined}
    @input=${onInput}
    @submit=${onSubmit}
  >
    ${score === shownScore ? nothing : html`<p class="own-score">${translate(scoreLabel)} <b>${translate(score)}</b></p>`}
    <label class="field name-field">
      <span>${translate('yourName')}</span>
      <input
        required
        dir="auto"
        autocomplete="nickname"
        enterkeyhint="send"
        maxlength=${LONGEST_INPUT}
        aria-describedby="fault"
        value=${draft}
        ?data-takes-keys=${!isSending && !hasFailed}
      />
    </label>
    ${contactFields(form, controls)}
    <button part="button primary" class="primary" aria-disabled=${isSending}>
      ${translate(isSending ? 'sending' : hasFailed ? 'sendAgain' : 'send')}
    </button>
    <button
      part="button"
      type="button"
      class="discard"
      ?disabled=${isSending}
      @click=${controls.discard}
    >
      ${translate('discard')}
    </button>
    ${isSending || hasFailed ? nothing : renameChoice(form.renameFrom?.(draft), translate)}
    <p class="fault ${fault ? 'said' : ''} ${isSending ? 'calm' : ''}" id="fault" role="alert">
      ${fault ? translate(fault) : nothing}
    </p>
  </form>`;
}

/** `shownScore` is the score that already stands above the form. */
export function scoreEntry(view: BoardView, controls: FormControls, shownScore?: number): unknown {
  const { form, unbeatenPlayer: name } = view;
  if (form) return keyed(form.id, nameForm(form, controls, shownScore));
  if (!name) return nothing;
  const onSubmit = (event: Event): void => (event.preventDefault(), controls.enterAsOther());
  // A form, so that the game's menu keys pass it by.
  return html`<form class="other-player" @submit=${onSubmit}>
    <button part="button"><span>${controls.translate('notYou', { name })}</span></button>
  </form>`;
}

/** What the form needs in both places. */
export const formStyles = css`
  .name-form {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
  }
  .name-form :is(.own-score, .fault, .choice) {
    flex: 100%;
    min-width: 0;
  }
  .name-form .own-score b {
    margin-left: 0.2em;
    color: var(--_accent);
  }
  .name-form .fault:not(.calm) {
    color: var(--_bad);
  }
  /* Still there for a screen reader, which hears only changes to what it already knows. */
  .name-form .fault:not(.said) {
    position: absolute;
  }
  .name-form .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2em;
    color: var(--_dim);
  }
  .name-form .choice {
    display: flex;
    align-items: center;
    justify-content: start;
    gap: 0.5em;
    min-height: 24px;
  }
  .name-form .choice input {
    flex: none;
    width: 18px;
    min-height: 18px;
    accent-color: var(--_accent);
  }
  /* Never cut short, since the player agrees to all of it. */
  .consent span {
    min-width: 0;
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  .other-player button {
    max-width: 100%;
  }
  /* A name can be far wider than its number of characters suggests. */
  .rename span,
  .other-player span {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
`;
