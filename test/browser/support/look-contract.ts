import { expect } from '@open-wc/testing';
import { render } from 'lit';
import { changesBetween, painter, same } from './renderers.js';

const LOOKS = [0, 1, 2, 3];
/** A look changes at least this many pixels, by at least this much in a channel. */
const [FEWEST_PIXELS, LEAST_CHANGE] = [100, 32];

function markupOf(template): string {
  const box = document.createElement('div');
  render(template, box);
  return box.innerHTML;
}

/** `moments` changes a state in play into each in which the hero must show its look. */
export function lookContract({ sim, ui, createRenderer, size }, moments): void {
  const paint = painter(createRenderer, size);
  const start = () =>
    Object.assign(sim.start({ seed: 'looks', pace: 'standard', startStage: 1 }), {
      phase: 'playing',
    });

  describe(`the looks and medals of ${sim.name}`, () => {
    for (const [name, change] of Object.entries<(state) => void>(moments)) {
      it(`draw each look differently while ${name}`, () => {
        const state = start();
        change(state);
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
      const [state, rival] = [start(), start()];
      rival.digger.x /= 3;
      const ghost = { state: rival, previous: rival };
      const ghostIn = (look) =>
        changesBetween(paint(state, { look }), paint(state, { look, ghost }));
      const lookWith = (scene) =>
        changesBetween(paint(state, scene), paint(state, { ...scene, look: 3 }));
      expect(ghostIn(3)).not.to.have.length(0);
      expect(lookWith({ ghost })).to.deep.equal(lookWith({}));
    });

    it('each have an icon of their own', () => {
      const icons = [
        ...sim.medals.map(({ id }) => ui.medals.icon(id)),
        ...LOOKS.map((look) => ui.medals.lookIcon(look)),
      ];
      expect(new Set(icons.map(markupOf)).size).to.equal(icons.length);
    });
  });
}
