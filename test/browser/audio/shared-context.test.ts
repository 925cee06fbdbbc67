import { expect, waitUntil } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import sinon from 'sinon';
import { after } from '../../../src/audio/clock.js';
import { acquireContext, releaseContext } from '../../../src/audio/shared-context.js';

const reaches = (context, state) =>
  waitUntil(() => context.state === state, `never ${state}`, { timeout: 10_000 });

/** Waits run on the audio clock, which cannot be faked. Gives a function that ends them all at once. */
function watchWaits() {
  const start = sinon.spy(ConstantSourceNode.prototype, 'start');
  return () => start.thisValues.forEach((node) => node.dispatchEvent(new Event('ended')));
}

describe("the page's audio context", () => {
  let context;

  beforeEach(async () => {
    await sendMouse({ type: 'click', position: [5, 5] });
    context = acquireContext(window);
    await reaches(context, 'running');
  });

  afterEach(() => {
    sinon.restore();
    return context.close();
  });

  it('is shared with another copy of the code, and runs until the last claim goes', async () => {
    const copy = await import('../../../src/audio/shared-context.js?copy');
    expect(copy.acquireContext).not.to.equal(acquireContext);
    expect(copy.acquireContext(window)).to.equal(context);
    const [endWaits, suspend] = [watchWaits(), sinon.spy(context, 'suspend')];
    releaseContext(context);
    endWaits();
    expect([context.state, suspend.callCount]).to.deep.equal(['running', 0]);
    copy.releaseContext(context);
    endWaits();
    expect(suspend.callCount).to.equal(1);
    await reaches(context, 'suspended');
  });

  it('keeps running when claimed again straight after its release', async () => {
    const [endWaits, suspend] = [watchWaits(), sinon.spy(context, 'suspend')];
    releaseContext(context);
    acquireContext(window);
    endWaits();
    expect([context.state, suspend.callCount]).to.deep.equal(['running', 0]);
  });

  it('lets the last fades end, though an earlier release was about to suspend it', async () => {
    let hasFaded = false;
    releaseContext(context);
    await new Promise((resolve) => after(context, 0.15, resolve));
    releaseContext(acquireContext(window));
    after(context, 0.2, () => (hasFaded = true));
    await reaches(context, 'suspended');
    expect(hasFaded).to.equal(true);
  });

  it('is woken by a claim after an interruption', async () => {
    await context.suspend();
    expect(acquireContext(window)).to.equal(context);
    await reaches(context, 'running');
  });

  it('is replaced once closed', async () => {
    await context.close();
    releaseContext(context);
    context = acquireContext(window);
    await reaches(context, 'running');
  });

  it('is null in a window without Web Audio', () => {
    expect(acquireContext({})).to.equal(null);
  });
});
