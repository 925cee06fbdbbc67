/** Marks plain text as a style sheet, for editors, the formatter and the build. */
export const css = String.raw;

/**
 * The sizer gives the element its natural height: the board, two bars and any pads. An em is 1/34
 * of the board's height, but never under 13px; the bars take 5.4em. The loader holds a game's
 * space with these same rules, so they are plain text and bring no Lit with them.
 */
export const naturalSizeStyles = css`
  :host {
    --_pad: 168px;
    /* With no floor, a frame whose height follows its content would shrink with the game. */
    --_view: max(100svh, 300px);
    --_fits: calc(min(var(--_view) - 70px, 0.863 * var(--_view)) * var(--_aspect));
    display: block;
    position: relative;
    width: min(100%, var(--_fits));
    /* Or a grid's 1fr column would be as wide as the intrinsic size. */
    min-width: 0;
    margin-inline: auto;
    /* For a page that resets every margin. */
    justify-self: center;
    container-type: inline-size;
    contain-intrinsic-inline-size: 640px;
    overflow: clip;
    isolation: isolate;
    border-radius: var(--arcade-radius, 12px);
  }
  :host(:state(touch)) {
    width: min(100%, var(--_fits) + 2 * var(--_pad));
  }
  @media (height < 400px) {
    :host {
      width: min(100%, var(--_fits) + 2 * var(--_pad));
    }
  }
  :host([hidden]) {
    display: none !important;
  }
  :host(:fullscreen) {
    border-radius: 0;
  }

  .sizer,
  .layout {
    --_footer: 2.6em;
    --_below: 0px;
    --_beside: 0px;
  }
  .touch {
    --_footer: max(2.6em, 44px);
    --_below: var(--_pad);
  }
  .bare {
    --_footer: 0px;
  }
  .sizer {
    font-size: max(13px, 100cqw / var(--_aspect) / 34);
    height: min(100cqw / var(--_aspect) + 2.8em + var(--_footer) + var(--_below), var(--_view));
  }
  @media (orientation: portrait) {
    .sizer.touch.scrolling {
      height: min(220cqw, var(--_view));
    }
  }
`;
