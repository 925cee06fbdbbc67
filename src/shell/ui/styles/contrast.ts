import { css } from 'lit';

/** For visitors who choose their own colours, with an extension or the system's forced colours. */
export const contrastStyles = css`
  /* An extension may give every box a background. In a layer, these outrank any selector of its. */
  @layer pinned {
    .screen,
    .logo,
    .logo :is(div, svg),
    .buttons,
    .options,
    .count canvas,
    .cues,
    .countdown,
    .chip,
    .chip button,
    .pad,
    .pad::before,
    .timeline input,
    .frame::after {
      background: none !important;
    }
    @container frame (aspect-ratio > 5 / 4) {
      .pads {
        background: none !important;
      }
    }
    @container frame (aspect-ratio <= 4 / 5) {
      .scrolling .pads {
        background: none !important;
      }
    }
  }

  /* Forced colours take away backgrounds and shadows, so what those showed needs a line or a system colour. */
  @media (forced-colors: active) {
    .buttons > button,
    .choice,
    .card,
    .banner,
    .cue,
    .chip button::before,
    .record,
    .trouble,
    .clock.urgent,
    .pad i,
    kbd {
      border: 1px solid;
    }
    .cue kbd {
      border: 0;
    }
    [aria-pressed='true'],
    .held .on,
    .pad [data-held] {
      forced-color-adjust: none;
      background: Highlight !important;
      box-shadow: none !important;
      color: HighlightText !important;
      outline-color: CanvasText !important;
    }
    .glyph {
      color: inherit !important;
    }
    .legend i:not(.figure),
    .countdown {
      forced-color-adjust: none;
    }
    .timeline {
      --_accent: Highlight;
      --_line: GrayText;
      --_text: CanvasText;
    }
    .timeline input {
      forced-color-adjust: none;
    }
    :focus-visible {
      filter: none !important;
    }
  }
`;
