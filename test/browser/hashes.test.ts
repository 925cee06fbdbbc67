import { expect } from '@open-wc/testing';
import { playForHashes } from '../hashes.js';

it('this browser plays the same seeds and pilots to the same hashes as Node', async () => {
  expect(playForHashes()).to.deep.equal(await (await fetch('/test/fixtures/hashes.json')).json());
});
