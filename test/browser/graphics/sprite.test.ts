import { expect } from '@open-wc/testing';
import { compose, flipX, grid, lean, outline, transpose } from '../../../src/graphics/grid.js';
import { memo } from '../../../src/graphics/memo.js';
import { bake } from '../../../src/graphics/sprite.js';

describe('sprites', () => {
  it('lays later parts over earlier ones, and lets dots show through', () => {
    const art = compose(3, 2, [
      [grid('aaa aaa'), 0, 0],
      [grid('b. bb'), 1, 0],
    ]);
    expect(art).to.deep.equal(['aba', 'abb']);
  });

  it('flips, transposes and leans', () => {
    expect(flipX(grid('abc d'))).to.deep.equal(['cba', '..d']);
    expect(transpose(grid('abc def'))).to.deep.equal(['ad', 'be', 'cf']);
    expect(lean(grid('a b'), 1)).to.deep.equal(['..a', '.b.']);
  });

  it('outlines sides but not corners', () => {
    expect(outline(grid('a'))).to.deep.equal(['.o.', 'oao', '.o.']);
  });

  it('bakes letters to their colours and dots to nothing', () => {
    const { data } = bake(grid('a.'), { a: '#102030' }).getContext('2d')!.getImageData(0, 0, 2, 1);
    expect([...data]).to.deep.equal([16, 32, 48, 255, 0, 0, 0, 0]);
  });

  it('names a letter that has no colour', () => {
    expect(() => bake(grid('az'), { a: '#102030' })).to.throw(RangeError, '"z"');
  });

  it('makes each variant once, on first use', () => {
    let made = 0;
    const variant = memo((frame: number) => ({ frame, order: ++made }));
    expect(made).to.equal(0);
    expect(variant(1)).to.equal(variant(1));
    expect(variant(2).order).to.equal(2);
  });
});
