import { expect } from '@open-wc/testing';
import { render } from 'lit';
import { DOWN } from '../../../src/core/direction.js';
import { gameModule as deepMiner } from '../../../src/games/deep-miner/element.js';
import { TILE } from '../../../src/games/deep-miner/sim/tuning.js';
import { gameModule as qbert } from '../../../src/games/qbert/element.js';
import { UP_LEFT } from '../../../src/games/qbert/sim/pyramid.js';
import { changesBetween, painter, same } from '../support/renderers.js';

const LOOKS = [0, 1, 2, 3];
const [FEWEST_PIXELS, LEAST_CHANGE] = [60, 32];

function markupOf(template): string {
  const box = document.createElement('div');
  render(template, box);
  return box.innerHTML;
}

/** Each of `moments` changes a state in play. `moveAway` puts the ghost clear of the hero. */
function testLooks({ sim, ui, createRenderer, size }, moments, moveAway): void {
  const paint = painter(createRenderer, size);
  function stateAfter(change) {
    const state = sim.start({ seed: 'looks', pace: 'standard', startStage: 1 });
    change(Object.assign(state, { phase: 'playing' }));
    return state;
  }

  describe(`the looks and medals of ${sim.name}`, () => {
    for (const [name, change] of Object.entries(moments)) {
      it(`draw each look differently while ${name}`, () => {
        const state = stateAfter(change);
        const pictures = LOOKS.map((look) => paint(state, { look }));
        expect(same(pictures[0], paint(state))).to.equal(true);
        for (const look of LOOKS) {
          for (const other of LOOKS.slice(0, look)) {
            const changes = changesBetween(pictures[look], pictures[other], LEAST_CHANGE);
            expect(changes.length, `${look} and ${other}`).to.be.at.least(FEWEST_PIXELS);
          }
        }
      });
    }

    it('leave the ghost in the usual look', () => {
      const [state, rival] = [stateAfter(moments.standing), stateAfter(moveAway)];
      const ghost = { state: rival, previous: rival };
      const lookWith = (scene) =>
        changesBetween(paint(state, scene), paint(state, { ...scene, look: 3 }));
      expect(same(paint(state), paint(state, { ghost }))).to.equal(false);
      expect(lookWith({ ghost })).to.deep.equal(lookWith({}));
    });

    it('each have an icon of their own, as has each thing to collect', () => {
      const { icon, lookIcon, collection } = ui.medals;
      const icons = [
        ...sim.medals.map(({ id }) => icon(id)),
        ...LOOKS.map((look) => lookIcon(look)),
        ...(collection?.items.map(({ id }) => collection.icon(id)) ?? []),
      ];
      expect(new Set(icons.map(markupOf)).size).to.equal(icons.length);
    });
  });
}

testLooks(
  qbert,
  {
    standing: () => undefined,
    'hopping away': ({ hero }) => Object.assign(hero, { cube: 12, heading: UP_LEFT, hop: 20 }),
    cheering: (state) => Object.assign(state, { phase: 'cleared', phaseTicks: 100 }),
    dazed: (state) => Object.assign(state, { phase: 'dying', phaseTicks: 90, deathCause: 'egg' }),
  },
  ({ hero }) => (hero.cube = 24),
);

testLooks(
  deepMiner,
  {
    standing: () => undefined,
    flying: ({ rig }) => Object.assign(rig, { onGround: false, thrusting: true, vx: 300 }),
    drilling: ({ rig }) => (rig.drilling = DOWN),
    'in the heat': ({ rig }) => (rig.y = 120.5 * TILE),
    crushed: (state) => Object.assign(state, { deathCause: 'fall', wreckTicks: 100 }),
  },
  ({ rig }) => (rig.x -= 3 * TILE),
);
