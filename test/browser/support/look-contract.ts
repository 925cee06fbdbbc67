import { expect } from '@open-wc/testing';
import { render } from 'lit';
import { changesBetween, painter, same } from './renderers.js';

const LOOKS = [0, 1, 2, 3];
/** A look changes a pixel by at least this much in a channel. */
const LEAST_CHANGE = 32;

function markupOf(template): string {
  const box = document.createElement('div');
  render(template, box);
  return box.innerHTML;
}

/** Each of `moments` changes a state in play. `moveAway` puts the ghost clear of the hero. */
export function lookContract(
  { sim, ui, createRenderer, size },
  moments,
  moveAway = (rival) => (rival.digger.x /= 3),
  fewestPixels = 100,
): void {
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
            expect(changes.length, `${look} and ${other}`).to.be.at.least(fewestPixels);
          }
        }
      });
    }

    it('leave the ghost in the usual look', () => {
      const [state, rival] = [stateAfter(() => {}), stateAfter(moveAway)];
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
