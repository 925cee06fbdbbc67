/** Playtesting the levels: by a person in the real game, and by the AI. */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { ArcadeElement } from '../shell/arcade-element.js';
import { EVENT_TYPES, type ArcadeEventMap } from '../shell/contract/events.js';
import { GLYPHS } from '../shell/ui/icons/glyphs.js';
import type { TemplateContext } from './template-context.js';
import type { EditorState } from './state.js';

function gameFor({ state, act }: TemplateContext): ArcadeElement {
  const { support, levels, draft, playtest } = state;
  const game = document.createElement(support.sim.name) as ArcadeElement;
  Object.assign(game, {
    levels,
    startStage: draft.index + 1,
    noStorage: true,
    noDemo: true,
    noAi: true,
    replay: playtest?.replay,
    ghost: playtest?.ghost,
  });
  game.addEventListener('gameover', ({ detail }) => state.recordRun(detail));
  game.addEventListener(
    'phasechange',
    act(
      ({ detail }: ArcadeEventMap['phasechange']) =>
        detail.phase === 'title' && (state.playtest = undefined),
    ),
  );
  // A playtest hides its events from the page, which may be listening for a game of its own.
  for (const type of EVENT_TYPES) game.addEventListener(type, (event) => event.stopPropagation());
  return game;
}

/** The run is ended, so that it can be the author's best. */
export function endPlaytest(state: EditorState, root: ParentNode): void {
  root.querySelector<ArcadeElement>('.trial > :last-child')?.end();
  state.playtest = undefined;
}

export function playtest(context: TemplateContext): TemplateResult {
  const { state, translate, act } = context;
  const leave = ({ currentTarget }: Event): void =>
    endPlaytest(state, (currentTarget as Element).parentElement!);
  return html`<div class="trial">
    <button type="button" part="button" @click=${act(leave)}>${translate('back')}</button>
    ${guard([state.playtest], () => gameFor(context))}
  </div>`;
}

export function challenge({
  state,
  translate,
  act,
}: TemplateContext): TemplateResult | typeof nothing {
  const { rival } = state;
  if (!rival) return nothing;
  const race = (): void => void (state.playtest = { ghost: rival.replay });
  const watch = (): void => void (state.playtest = { replay: rival.replay });
  return html`<div class="notice challenge">
    <span role="status">${translate('toBeat', { score: rival.score })}</span>
    <button type="button" part="button" @click=${act(race)}>
      ${GLYPHS.flag}${translate('race')}
    </button>
    <button type="button" part="button" @click=${act(watch)}>
      ${GLYPHS.eye}${translate('watch')}
    </button>
  </div>`;
}

export function attemptReport({ state, translate, act }: TemplateContext): TemplateResult {
  const { attempt } = state;
  if (!attempt) return html`<p class="unseen" role="status"></p>`;
  const isOver = attempt.outcome !== 'trying';
  return html`<p class="report ${attempt.outcome}" role="status" aria-busy=${!isOver}>
    <span>${translate(attempt.outcome, attempt.progress)}</span>
    <button
      type="button"
      part="button"
      @click=${act(() => (isOver ? (state.playtest = { replay: attempt.replay }) : state.stopAttempt()))}
    >
      ${isOver ? GLYPHS.eye : nothing}${translate(isOver ? 'watch' : 'stop')}
    </button>
  </p>`;
}
