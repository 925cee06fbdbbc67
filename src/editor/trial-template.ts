/** Trying the levels: by a person in the real game, and by the AI. */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { ArcadeElement } from '../shell/arcade-element.js';
import { EVENT_TYPES, type ArcadeEventMap } from '../shell/contract/events.js';
import { GLYPHS } from '../shell/ui/icons/glyphs.js';
import type { EditorView } from './view.js';
import type { Workshop } from './workshop.js';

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
    ghost: trial?.ghost,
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

/** The run is ended, so that it can be the author's best. */
export function endTrial(workshop: Workshop, root: ParentNode): void {
  root.querySelector<ArcadeElement>('.trial > :last-child')?.end();
  workshop.trial = undefined;
}

export function trial(view: EditorView): TemplateResult {
  const { workshop, translate, act } = view;
  const leave = ({ currentTarget }: Event): void =>
    endTrial(workshop, (currentTarget as Element).parentElement!);
  return html`<div class="trial">
    <button type="button" part="button" @click=${act(leave)}>${translate('back')}</button>
    ${guard([workshop.trial], () => gameFor(view))}
  </div>`;
}

export function challenge({
  workshop,
  translate,
  act,
}: EditorView): TemplateResult | typeof nothing {
  const { rival } = workshop;
  if (!rival) return nothing;
  const race = (): void => void (workshop.trial = { ghost: rival.replay });
  const watch = (): void => void (workshop.trial = { replay: rival.replay });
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

export function attemptReport({ workshop, translate, act }: EditorView): TemplateResult {
  const { attempt } = workshop;
  if (!attempt) return html`<p class="unseen" role="status"></p>`;
  const isOver = attempt.outcome !== 'trying';
  return html`<p class="report ${attempt.outcome}" role="status" aria-busy=${!isOver}>
    <span>${translate(attempt.outcome, attempt.standing)}</span>
    <button
      type="button"
      part="button"
      @click=${act(() => (isOver ? (workshop.trial = { replay: attempt.replay }) : workshop.stopAttempt()))}
    >
      ${isOver ? GLYPHS.eye : nothing}${translate(isOver ? 'watch' : 'stop')}
    </button>
  </p>`;
}
