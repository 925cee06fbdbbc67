import { css, html, nothing } from 'lit';
import type { Banner, GameUi, Hud } from '../../../shell/contract/game-module.js';
import type { Translate } from '../../../shell/contract/labels.js';
import { isDead, isDeadAfter } from '../sim/colours.js';
import { isTeetering } from '../sim/hero.js';
import { CELLS, ROWS } from '../sim/pyramid.js';
import type { QbertState } from '../sim/state.js';
import { cube, LOGO } from './icons.js';
import { LABELS } from './labels.js';
import { LESSONS } from './lessons.js';

/** The level from which the colour rule stays the same. */
const LAST_RULE = 5;

const styles = css`
  .aim .badge {
    width: 2em;
    height: 2em;
  }
  @container frame (width < 420px) {
    .tier {
      display: none;
    }
  }
`;

const ruleOf = ({ course }: QbertState, translate: Translate): string =>
  translate(`rule${Math.min(course.level, LAST_RULE)}`);

const isUntouched = ({ paidMiddle, paidGoal }: QbertState): boolean => !paidMiddle && !paidGoal;

const opensLevel = ({ course, startStage }: QbertState): boolean =>
  course.round === 1 || course.stage === startStage;

function remedyOf(state: QbertState): string {
  const disc = state.discs.find((each) => !isDeadAfter(state, each));
  if (!disc) return 'awaitSlick';
  return disc.side === 'left' ? 'rideLeftDisc' : 'rideRightDisc';
}

/** How to revive a dead board; or a new level's rule, which outlasts its banner until a stomp. */
function note(state: QbertState, translate: Translate): Banner | undefined {
  if (isDead(state))
    return { text: translate('deadBoard'), detail: translate(remedyOf(state)), kind: 'warning' };
  // The tip would cover the mark that warns of the edge.
  const isNew = opensLevel(state) && isUntouched(state) && !isTeetering(state.hero);
  return isNew ? { text: ruleOf(state, translate), kind: 'tip' } : undefined;
}

function banner(state: QbertState, translate: Translate): Banner | undefined {
  const { level, stage } = state.course;
  if (state.phase === 'playing') return note(state, translate);
  if (state.phase === 'cleared') return { text: translate('stageClear') };
  if (state.phase === 'dying') return undefined;
  if (!isUntouched(state)) return { text: translate('getReady') };
  if (!opensLevel(state)) return { text: translate('stageOpens', { stage }) };
  const text = level > 1 ? translate('levelOpens', { level }) : translate('stageOpens', { stage });
  return { text, detail: ruleOf(state, translate) };
}

type Readouts = { level: number; stage: number; goal: string; goalName: string; count: number };

export function createQbertUi(
  goalColour: (stage: number, goal: number) => [colour: string, name: string],
): Omit<GameUi<QbertState>, 'labels'> {
  const hud: Hud<QbertState, Readouts> = {
    read({ course: { stage, level, rule }, cubes }) {
      const [goal, goalName] = goalColour(stage, rule.goal);
      const count = cubes.filter((colour) => colour !== rule.goal).length;
      return { level, stage, goal, goalName, count };
    },
    render({ level, stage, goal, goalName, count }, translate) {
      const aim = translate('goalColour', { colour: translate(`${goalName}Colour`) });
      // On the first level, its number tells nothing that the stage does not.
      const tier = html`<p class="stat tier">
        <small>${translate('level')}</small><b>${translate(level)}</b>
      </p>`;
      return html`${level > 1 ? tier : nothing}
        <p class="stat"><small>${translate('stage')}</small><b>${translate(stage)}</b></p>
        <p class="count aim">
          <span class="count" role="img" aria-label=${aim}>${cube(goal)}</span>
          <b role="img" aria-label=${translate('cubesLeft', { count })}>${translate(count)}</b>
        </p>`;
    },
  };
  return {
    accent: '#a5e857',
    logo: LOGO,
    namesOverlay: true,
    styles,
    hud,
    lessons: LESSONS,
    banner,
    aside: ({ label }, translate) =>
      `${label}Why` in LABELS ? translate(`${label}Why`) : undefined,
    isHeroHigh: ({ hero }) => CELLS[hero.cube].row < ROWS / 2,
  };
}
