import assert from 'node:assert/strict';
import { test } from 'node:test';

/** A copy of a state with one value replaced. `path` is like `enemies.0.hop`. */
function changed(state, path, value) {
  const copy = structuredClone(state);
  const keys = path.split('.');
  const last = keys.pop();
  const owner = keys.reduce((part, key) => part[key], copy);
  assert.ok(last in owner, `there is no ${path}`);
  assert.notDeepEqual(owner[last], value, `${path} has that value already`);
  owner[last] = value;
  return copy;
}

/** `decisive` and `cosmetic` give, by path, another value for each part of `state`. */
export function checksumContract(sim, state, { decisive, cosmetic }) {
  const noticed = (changes) =>
    Object.keys(changes).filter(
      (path) => sim.checksum(changed(state, path, changes[path])) !== sim.checksum(state),
    );

  test(`${sim.name}: the checksum follows each value that decides outcomes`, () => {
    assert.deepEqual(noticed(decisive), Object.keys(decisive));
  });

  test(`${sim.name}: the checksum ignores what is only shown`, () => {
    assert.deepEqual(noticed(cosmetic), []);
  });
}
