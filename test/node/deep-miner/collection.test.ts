import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { LABELS } from '../../../src/games/deep-miner/ui/labels.js';
import { createMedalsUi } from '../../../src/games/deep-miner/ui/medals.js';

const { items, foundIn } = createMedalsUi(assert.fail, assert.fail).collection!;
const at = { x: 0, y: 0 };

describe('the collection of ores', () => {
  it('has all 19, each with a name', () => {
    assert.equal(items.length, 19);
    assert.deepEqual(
      items.filter(({ label }) => !(label in LABELS)),
      [],
    );
  });

  it('takes an ore that is dug out, even if the hold refuses it', () => {
    assert.equal(foundIn({ type: 'collect', at, ore: 'ruby' }), 'ruby');
    assert.equal(foundIn({ type: 'discard', at, ore: 'coal' }), 'coal');
    assert.equal(foundIn({ type: 'strike', at, tile: 'ruby' }), undefined);
  });
});
