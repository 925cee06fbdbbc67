/** What the leaderboard shows inside its game's frame, through the seam. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Translate } from '../shell/contract/labels.js';
import type { FrameContent, GameState } from '../shell/contract/seam.js';
import { glyph } from '../shell/ui/icons/glyphs.js';
import type { BoardView, Note } from './board.js';
import { formStyles, scoreEntry, type FormControls } from './form.js';

const CUP = 'M7 4h10v7l-3 3h-4l-3-3zM7 6H3v3l4 2M17 6h4v3l-4 2M12 14v5M8 20h8';
/** Each has its own shape, so that none is told by colour alone. */
const MARKS = {
  hudRanked: glyph(CUP, 'M7 4h10v7l-3 3h-4l-3-3z'),
  hudUnranked: glyph(`${CUP}M3 21L21 2`),
  hudConnecting: glyph('M4 12h1M11.5 12h1M19 12h1'),
  hudPastLimit: glyph('M6 3h12v4l-5 5 5 5v4H6v-4l5-5-5-5z', 'M7 18h10v2H7z'),
};

function markOf({ label, tone }: Note): keyof typeof MARKS {
  if (tone) return tone === 'good' ? 'hudRanked' : 'hudUnranked';
  return label === 'pastLimit' ? 'hudPastLimit' : 'hudConnecting';
}

function line(note: Note | undefined, translate: Translate): TemplateResult | undefined {
  if (!note) return undefined;
  const hasMark = note.tone || note.label === 'pastLimit';
  return html`<p class="board-note ${note.tone ?? ''}">
    ${hasMark ? MARKS[markOf(note)] : nothing}<span>${translate(note.label, note.values)}</span>
  </p>`;
}

function hudMark(status: Note, translate: Translate): TemplateResult {
  const [mark, text] = [markOf(status), translate(status.label, status.values)];
  return html`<p
    class="stat board-mark ${status.tone ?? ''}"
    role="img"
    aria-label=${text}
    title=${text}
  >
    <small>${translate(mark)}</small>${MARKS[mark]}
  </p>`;
}

function title({ nextRun, form }: BoardView, translate: Translate): TemplateResult | undefined {
  if (!nextRun) return undefined;
  const waiting: Note | undefined = form && { label: 'waiting', values: { score: form.score } };
  return html`<div class="board-title" role="status">
    ${line(nextRun, translate)}${line(waiting, translate)}
  </div>`;
}

function gameOver(view: BoardView, controls: FormControls, score: number): TemplateResult {
  const { status, result } = view;
  return html`<div class="board-card">
    <div role="status">${line(status, controls.translate)}${line(result, controls.translate)}</div>
    ${scoreEntry(view, controls, score)}
  </div>`;
}

/** The AI's card goes by itself after a few seconds, so a form must not move into it. */
export function hasCard(game: GameState | undefined): boolean {
  return game?.phase === 'over' && !game.coveredBy && game.run.player === 'human';
}

export function frameContent(
  view: BoardView,
  controls: FormControls,
  game: GameState,
): FrameContent {
  const { translate } = controls;
  const { status } = view;
  const isInPlay = ['playing', 'paused'].includes(game.phase) && game.coveredBy !== 'replay';
  return {
    styles: STYLES,
    title: title(view, translate),
    hud: status && isInPlay ? hudMark(status, translate) : undefined,
    pause: line(status, translate),
    gameOver: hasCard(game) ? gameOver(view, controls, game.run.score) : line(status, translate),
  };
}

const STYLES = css`
  ${formStyles}
  .board-note,
  .board-mark,
  .board-card {
    --_bad: color-mix(in srgb, #ff3b55 60%, var(--_text));
  }
  .board-note {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    max-width: 26em;
    margin-inline: auto;
    font-size: 0.92em;
  }
  .board-note .glyph + span {
    text-align: left;
  }
  .board-note.good .glyph,
  .board-mark.good {
    color: var(--_accent);
  }
  .board-note.bad .glyph,
  .board-mark.bad {
    --_dim: var(--_bad);
    color: var(--_bad);
  }

  .board-title {
    padding: 0.25em 0.8em;
    background: var(--_back);
    box-shadow:
      2px 0 var(--_back),
      0 2px var(--_back),
      -2px 0 var(--_back),
      0 -2px var(--_back);
  }

  .board-mark {
    flex: none;
    justify-items: center;
  }
  .board-mark .glyph {
    width: 1.26em;
    height: 1.26em;
  }

  .board-card,
  .board-card > [role='status'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
  }
  /* Out of the layout while empty, but not out of a screen reader's hearing. */
  .board-card:not(:has(p, form)),
  .board-card > [role='status']:not(:has(p)) {
    position: absolute;
  }
  .board-card .name-form {
    gap: 0.3em 0.5em;
    /* As wide as the card, without its texts making the card any wider. */
    width: 0;
    min-width: 100%;
    padding: 0.5em 0.6em;
    background: var(--_raised);
    text-align: left;
  }
  .over .card:has(.name-form) {
    width: min(27em, 100% - 0.8em);
    grid-template-columns: minmax(0, 1fr);
  }
  /* Enter sends the form, so that is the one main button. */
  .over .card:has([data-takes-keys]) > .buttons > button:first-child {
    --_accent: var(--_raised);
    --_on-accent: var(--_text);
  }
  /* The consent needs the room more than the run's figures do. */
  .over .card:has(.consent) > .facts {
    display: none;
  }
  .over .card:has(.consent) > .total {
    font-size: min(2em, 8cqh);
  }
  .over .card:has(.consent) {
    gap: min(0.4em, 1.5cqh);
    padding-block: min(0.7em, 2cqh);
  }
  .board-card .field {
    flex: 1 1 6em;
    min-width: 0;
  }
  .board-card .contact-field {
    flex-basis: 12em;
  }
  .board-card .consent {
    margin-block: 0.2em;
  }
  .board-card :is(.field span, .fault, .choice, .discard) {
    font-size: 0.88em;
  }
  .board-card .field input,
  .board-card :is(.primary, .discard) {
    min-height: var(--_target, 2.3em);
  }
  .board-card .field input {
    width: 100%;
    min-height: var(--_target, max(2.3em, 30px));
    padding: 0 0.5em;
    border: 1px solid var(--_dim);
    border-radius: 0;
    background: var(--_back);
    color: var(--_text);
    outline-offset: 0;
    /* Safari takes no typing in a field that cannot be selected. */
    user-select: text;
    -webkit-user-select: text;
  }
  /* Any smaller, and iOS zooms the page. */
  @media (pointer: coarse) {
    .board-card .field input {
      font-size: max(1em, 16px);
    }
  }
  .board-card .primary {
    padding: 0 0.7em;
    border: 1px solid transparent;
    background: var(--_accent);
    box-shadow:
      inset 0 -0.2em #0004,
      inset 0 2px #fff4;
    color: var(--_on-accent);
  }
  .board-card :is(:disabled, [aria-disabled='true']) {
    opacity: 0.6;
    cursor: default;
  }
  .board-card :is(.discard, .other-player button) {
    color: var(--_dim);
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
  .board-card .other-player {
    width: 0;
    min-width: 100%;
  }
`;
