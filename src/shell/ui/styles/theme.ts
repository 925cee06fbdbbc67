import { css } from 'lit';

/** The colours that a game and the elements beside it derive from the host's. */
export const themeStyles = css`
  .frame {
    --_back: var(--arcade-background, #15111f);
    --_text: var(--arcade-text, #f8f3e9);
    --_dim: color-mix(in srgb, var(--_text) 72%, var(--_back));
    --_raised: color-mix(in srgb, var(--_text) 12%, var(--_back));
    --_line: color-mix(in srgb, var(--_text) 24%, var(--_back));
    --_on-accent: #1a1020;
    /* Dark Reader's copies of these. It would leave dark text on a darkened accent, and dim the focus ring. */
    --darkreader-text--_on-accent: var(--darkreader-neutral-text) !important;
    --darkreader-border--_text: var(--darkreader-neutral-text) !important;
  }
  @supports (color: oklch(from red l c h)) {
    .frame {
      /* Near black on a light accent, white on a dark one. */
      --_on-accent: oklch(from var(--_accent) clamp(0.15, (0.58 - l) * 999, 1) 0 0);
    }
  }
`;
