import { css } from 'lit';

/** Forced colours take away backgrounds and shadows, so what those showed needs a line or a system colour. */
export const contrastStyles = css`
  @media (forced-colors: active) {
    .buttons > button,
    .choice,
    .card,
    .pad i,
    kbd {
      border: 1px solid;
    }
    [aria-pressed='true'],
    .pad [data-held] {
      forced-color-adjust: none;
      background: Highlight !important;
      box-shadow: none !important;
      color: HighlightText !important;
    }
  }
`;
