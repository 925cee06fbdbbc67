import { css } from 'lit';

/**
 * What cards, banners and buttons are cut from: a face, and a rim of four hard shadows, which
 * leaves a step at each corner. Unlike a clip, it spares the focus ring.
 */
export const plateStyles = css`
  .card,
  .banner,
  .demo,
  .goal,
  .hint,
  .challenge,
  .choice,
  .options .links,
  .title > ::slotted(*),
  .chip button::before,
  .dials,
  .cue,
  .pad i,
  .buttons > button {
    --_face: var(--_back);
    --_rim: var(--_face);
    --_step: 2px;
    --_bevel: 0 0 #0000;
    background: var(--_face);
    box-shadow:
      var(--_step) 0 var(--_rim),
      0 var(--_step) var(--_rim),
      calc(-1 * var(--_step)) 0 var(--_rim),
      0 calc(-1 * var(--_step)) var(--_rim),
      var(--_bevel);
  }
  .cue,
  .pad i,
  .buttons > button {
    --_face: var(--_raised);
    --_rim: #0a0514;
    --_bevel: inset 0 -0.2em #0004, inset 0 var(--_step) #fff4;
  }
  .card,
  .banner,
  .challenge {
    --_rim: var(--_accent);
    --_bevel: 0 0.4em 0 2px #0006;
  }
`;
