import { css } from 'lit';

/** What tells a player how things stand: chips on the board, questions, and a save's trouble. */
export const noticeStyles = css`
  /* The button is as large as a finger needs, and the plate inside it only as large as its words. */
  .chip {
    grid-area: board;
    z-index: 1;
    display: flex;
    justify-self: center;
    width: var(--_board);
    pointer-events: none;
  }
  .chip button {
    position: relative;
    isolation: isolate;
    padding: 0.35em 1.1em;
    font-size: 0.85em;
    /* An extension that recolours elements misses the plate, so the words keep their colour too. */
    color: var(--_ink, var(--_text)) !important;
    pointer-events: auto;
  }
  .chip button::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset: calc(50% - 0.9em) 0.5em;
    background: var(--_face) !important;
  }
  .chip kbd {
    height: 1.5em;
  }
  .unsaved button::before {
    --_face: #b3203a;
  }
  .unsaved {
    align-self: start;
    justify-content: center;
    margin-top: 0.3em;
    --_ink: #fff;
  }
  .layout:has(.panel) .unsaved {
    align-self: end;
  }
  .take-over {
    align-self: end;
    justify-content: end;
    margin-bottom: 0.3em;
  }
  .bare .take-over {
    margin-bottom: max(3em, var(--_target, 0px) + 0.4em);
  }

  .question,
  .trouble {
    max-width: 22em;
    margin-inline: auto;
  }
  .question {
    font-weight: 800;
  }
  .question small {
    display: block;
    margin-top: 0.4em;
    font-size: 0.9em;
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  .trouble {
    padding: 0.5em 0.7em;
    box-shadow: inset 0 0 0 2px #b3203a;
    font-size: 0.88em;
    font-weight: 400;
  }
  .trouble button,
  .links button {
    padding: 0.3em 0.6em;
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
  .links {
    font-size: 0.88em;
  }
  .card .links {
    margin-block: -0.4em;
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.7em;
  }
  .options .links {
    display: flex;
    padding-inline: 0.3em;
  }
  .options .links button {
    text-decoration: none;
  }
`;
