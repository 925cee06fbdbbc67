import { html, nothing, type TemplateResult } from 'lit/html.js';
import { css } from '../../../shell/css.js';
import type { CabinetUi } from '../../../shell/cabinet.js';
import type { Say } from '../../../shell/labels.js';
import { isDead, isDeadAfter } from '../sim/colours.js';
import type { QbertState } from '../sim/state.js';
import { colourLabel } from './colour-name.js';
import { cube, LOGO } from './icons.js';
import { LABELS } from './labels.js';

/** The level from which the colour rule stays the same. */
const LAST_RULE = 5;

const styles = css`
  .hud {
    position: relative;
  }
  .aim .badge {
    width: 2em;
    height: 2em;
  }
  /* In the sky above the pyramid, where it hides no cube or disc. */
  .note {
    position: absolute;
    z-index: 1;
    inset: calc(100% + 0.25em) 0 auto;
    width: fit-content;
    margin: auto;
    padding: 0.25em 0.7em;
    border-radius: 0.6em;
    background: var(--_back);
    font-size: 0.85em;
    text-align: center;
    white-space: normal;
  }
  .note[role='alert'] {
    box-shadow: 0 0 0 2px var(--_accent);
  }
  .note b {
    color: var(--_accent);
  }
  .cabinet:has(.screen, .demo, .thinking) .note {
    display: none;
  }
`;

const ruleOf = ({ course }: QbertState, say: Say): string =>
  say(`rule${Math.min(course.level, LAST_RULE)}`);

const isUntouched = ({ paidMiddle, paidGoal }: QbertState): boolean => !paidMiddle && !paidGoal;

const opensLevel = ({ course, startStage }: QbertState): boolean =>
  course.round === 1 || course.stage === startStage;

function remedyOf(state: QbertState): string {
  const disc = state.discs.find((each) => !isDeadAfter(state, each));
  if (!disc) return 'awaitSlick';
  return disc.side === 'left' ? 'rideLeftDisc' : 'rideRightDisc';
}

/** How to revive a dead board; or a new level's rule, which outlasts its banner until a stomp. */
function note(state: QbertState, say: Say): TemplateResult | typeof nothing {
  if (state.phase !== 'playing') return nothing;
  if (isDead(state))
    return html`<p class="note" role="alert">
      <b>${say('deadBoard')}</b> ${say(remedyOf(state))}
    </p>`;
  return opensLevel(state) && isUntouched(state)
    ? html`<p class="note">${ruleOf(state, say)}</p>`
    : nothing;
}

function banner(state: QbertState, say: Say): TemplateResult | string | undefined {
  const { level, round } = state.course;
  if (state.phase === 'cleared') return say('roundClear');
  if (state.phase !== 'ready') return undefined;
  if (!isUntouched(state)) return say('getReady');
  if (!opensLevel(state)) return say('roundOpens', { round });
  return html`${say('levelOpens', { level })} <small>${ruleOf(state, say)}</small>`;
}

/** `topColours` gives a stage's `#rrggbb` for each colour that a cube can have. */
export function createQbertUi(
  topColours: (stage: number) => readonly string[],
): CabinetUi<QbertState> {
  function hud(state: QbertState, say: Say): TemplateResult {
    const { stage, level, round, rule } = state.course;
    const goal = topColours(stage)[rule.goal];
    const count = state.cubes.filter((colour) => colour !== rule.goal).length;
    const goalName = say('goalColour', { colour: say(colourLabel(goal)) });
    return html`<p class="stat">
        <small>${say('level')}</small><b>${say('levelAndRound', { level, round })}</b>
      </p>
      <p class="count aim">
        <span class="count" role="img" aria-label=${goalName}>${cube(goal)}</span>
        <b role="img" aria-label=${say('cubesLeft', { count })}>${say(count)}</b>
      </p>
      ${note(state, say)}`;
  }
  return {
    labels: LABELS,
    accent: '#a5e857',
    logo: LOGO,
    spellsOverlay: true,
    styles,
    hud,
    banner,
  };
}
