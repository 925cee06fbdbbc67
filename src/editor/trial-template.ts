/** Trying the levels: by a person in the real game, and by the AI. */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { ArcadeElement } from '../shell/arcade-element.js';
import { EVENT_TYPES, type ArcadeEventMap } from '../shell/contract/events.js';
import { GLYPHS } from '../shell/ui/icons/glyphs.js';
import type { EditorView } from './view.js';

function gameFor({ workshop, act }: EditorView): ArcadeElement {
  const { board, levels, draft, trial } = workshop;
  const game = document.createElement(board.sim.name) as ArcadeElement;
  Object.assign(game, {
    levels,
    startStage: draft.index + 1,
    noStorage: true,
    noDemo: true,
    noAi: true,
    replay: trial?.replay,
  });
  game.addEventListener('gameover', ({ detail }) => workshop.noteRun(detail));
  game.addEventListener(
    'phasechange',
    act(
      ({ detail }: ArcadeEventMap['phasechange']) =>
        detail.phase === 'title' && (workshop.trial = undefined),
    ),
  );
  // A try is none of the page's business, which may be listening for a game of its own.
  for (const type of EVENT_TYPES) game.addEventListener(type, (event) => event.stopPropagation());
  return game;
}

export function trial(view: EditorView): TemplateResult {
  const { workshop, say, act } = view;
  const leave = ({ currentTarget }: Event): void => {
    // Ended, so that the run so far can be the author's best.
    ((currentTarget as Element).nextElementSibling as ArcadeElement).end();
    workshop.trial = undefined;
  };
  return html`<div class="trial">
    <button type="button" part="button" @click=${act(leave)}>${say('back')}</button>
    ${guard([workshop.trial], () => gameFor(view))}
  </div>`;
}

export function attemptReport({ workshop, say, act }: EditorView): TemplateResult {
  const { attempt } = workshop;
  if (!attempt) return html`<p class="unseen" role="status"></p>`;
  const isOver = attempt.outcome !== 'trying';
  return html`<p class="report ${attempt.outcome}" role="status" aria-busy=${!isOver}>
    <span>${say(attempt.outcome, attempt.standing)}</span>
    <button
      type="button"
      part="button"
      @click=${act(() => (isOver ? (workshop.trial = { replay: attempt.replay }) : workshop.stopAttempt()))}
    >
      ${isOver ? GLYPHS.eye : nothing}${say(isOver ? 'watch' : 'stop')}
    </button>
  </p>`;
}
