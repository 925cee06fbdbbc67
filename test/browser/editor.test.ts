import { expect } from '@open-wc/testing';
import { resetMouse, sendMouse } from '@web/test-runner-commands';
import '../../src/arcade-editor.js';
import { writeMap } from '../../src/core/levels.js';
import { SUPPORTED_GAMES } from '../../src/editor/games.js';
import { digger } from '../../src/headless.js';
import { pick, type } from './support/editor.js';
import {
  afterTest,
  button,
  calls,
  click,
  find,
  frames,
  hold,
  mount,
  pageWith,
  press,
  textOf,
  touch,
  until,
  viewport,
} from './support/page.js';

const [BLANK, DIG_BLANK] = SUPPORTED_GAMES.map(({ blank }) => writeMap(blank));
const open = (attributes = `value="${BLANK}"`) => mount('arcade-editor', attributes);
const rowOf = (editor, number) => editor.value.split('\n')[number];

function placeOf(editor, x, y) {
  const { left, top, width, height } = find(editor, '.field').getBoundingClientRect();
  return {
    x: Math.round(left + (width * (x + 0.5)) / 15),
    y: Math.round(top + (height * (y + 0.5)) / 10),
  };
}

describe('<arcade-editor>', () => {
  it('paints a stroke by mouse with no gap, as one step to undo, and tells the page', async () => {
    const editor = await open();
    const changes = [];
    editor.addEventListener('levelchange', ({ detail }) => changes.push(detail.levels));
    const at = (x, y) => Object.values(placeOf(editor, x, y));
    afterTest(resetMouse);
    for (const step of [
      { type: 'move', position: at(1, 1) },
      { type: 'down' },
      { type: 'move', position: at(5, 1) },
      { type: 'move', position: at(6, 2) },
      { type: 'up' },
    ])
      await sendMouse(step);
    expect([rowOf(editor, 1), rowOf(editor, 2)]).to.eql(['.######........', '......#........']);
    expect([changes.at(-1), find(editor, '#text').value]).to.eql([editor.value, editor.value]);
    await click(button(editor, 'Undo'));
    expect(editor.value).to.equal(BLANK);
    await click(button(editor, 'Redo'));
    expect(rowOf(editor, 1)).to.equal('.######........');
  });

  it('paints by touch and by keys', async () => {
    const editor = await open();
    await click(button(editor, 'Bag'));
    const finger = await touch(find(editor, '.cursor'));
    await finger.slideTo(placeOf(editor, 9, 5));
    await finger.lift();
    expect(rowOf(editor, 5)).to.equal('.......$$$.....');
    find(editor, '.field').focus();
    await press('Space', 'ArrowRight', 'ArrowRight', 'Space', 'ArrowRight', '*');
    expect(rowOf(editor, 5)).to.equal('.......$$..$*..');
    const release = await hold('Control');
    await press('z');
    await release();
    expect(rowOf(editor, 5)).to.equal('.......$$..$...');
    await expect(editor).to.be.accessible();
  });

  it('follows its text, and marks a fault on the board and at its line', async () => {
    const editor = await open('game="just-dig"');
    const before = find(editor, '.map canvas').toDataURL();
    await type(
      editor,
      `Mine\n${DIG_BLANK.replace('.....#.....\n.....#.....', '.....#.....\n.....#n....')}`,
    );
    expect(find(editor, '.map canvas').toDataURL() === before).to.be.false;
    expect([
      find(editor, '.faulty').style.gridArea,
      find(editor, '.numbers .bad').textContent,
    ]).to.eql(['2 / 7', '3']);
    expect(textOf(editor)).to.include('Line 3: this critter is under 5 cells');
    expect(button(editor, 'Play').disabled).to.be.true;
    button(editor, 'Add to the queue: Puffin').click();
    expect(editor.value).to.match(/^Mine\n[^]*\n\+p$/);
  });

  it("keeps a draft of several maps over a reload, until the host's value changes", async () => {
    const editor = await open();
    button(editor, 'Add a map').click();
    const select = find(editor, '.desk select');
    select.selectedIndex = 3;
    select.dispatchEvent(new Event('change'));
    const draft = `${BLANK}\n\n${writeMap(SUPPORTED_GAMES[0].builtIn()[1])}`;
    expect([editor.value, (await open()).value, (await open('')).value]).to.eql([
      draft,
      draft,
      draft,
    ]);
    const other = await open(`value="${BLANK.replace('*.', '**')}"`);
    expect(rowOf(other, 4)).to.include('**');
    button(other, 'Undo').click();
    expect(other.value).to.equal(draft);
  });

  it("starts again from the host's value when its storage changes, but not in another game", async () => {
    const given = BLANK.replace('*.', '**');
    const editor = await open(`value="${given}"`);
    async function valueAfter(change) {
      await Object.assign(editor, change).updateComplete;
      return editor.value;
    }
    await type(editor, BLANK);
    expect(await valueAfter({ storageKey: 'second' })).to.equal(given);
    expect(await valueAfter({ storageKey: null })).to.equal(BLANK);
    expect(await valueAfter({ noStorage: true })).to.equal(given);
    expect(await valueAfter({ game: 'just-dig' })).to.equal(
      writeMap(SUPPORTED_GAMES[1].builtIn()[0]),
    );
  });

  it('keeps the changes to a level from a link over a reload, until another link opens', async () => {
    const [shared, changed, other] = ['**.', '***', '*.*'].map((row) => BLANK.replace('*..', row));
    const follow = (levels) =>
      (location.hash = `arcade=${digger.start({ seed: 1, levels }).exportReplay()}`);
    afterTest(() => (location.hash = ''));
    follow(shared);
    const editor = await open();
    expect(editor.value).to.equal(shared);
    await type(editor, changed);
    expect([(await open()).value, (await open('')).value]).to.eql([changed, changed]);
    follow(other);
    const next = await open();
    expect(next.value).to.equal(other);
    await pick(next, 'Shared level 2');
    expect(next.value).to.equal(changed);
  });

  it('plays at once, returns, and shares the level with the best run', async () => {
    const editor = await open(
      `value="${BLANK.replace(/\.{15}\n(?=\.+###)/, '.......*.......\n')}" share="/play?x#y"`,
    );
    const heard = [];
    editor.addEventListener('score', (event) => heard.push(event));
    const linkOf = () => find(editor, '.take-away textarea').value;
    await click(button(editor, 'Share'));
    expect(linkOf()).to.include(`${location.origin}/play?x#arcade=`);
    expect(digger.verify(linkOf())).to.include({ ticks: 0, levels: editor.value });

    await click(button(editor, 'Play'));
    const game = find(editor, 'digger-game');
    expect(game.getBoundingClientRect().bottom).to.be.at.most(innerHeight + 1);
    await hold('ArrowUp');
    await until(() => game.score > 0);
    button(editor, 'Back to the editor').click();
    await frames();
    expect(digger.verify(linkOf())).to.include({
      score: game.score,
      player: 'human',
      levels: editor.value,
    });
    expect([heard.length, editor.shadowRoot.activeElement.textContent.trim()]).to.eql([0, 'Play']);

    const [, { value: snippet }] = editor.shadowRoot.querySelectorAll('.take-away textarea');
    const page = await pageWith(snippet.replace('dist/', '/dist/'));
    expect(page.document.querySelector('digger-game').levels).to.equal(editor.value);
  });

  it('lets the AI try, and offers its run; a failure is not called impossible', async () => {
    const editor = await open();
    button(editor, 'Let the AI try').click();
    await until(() => /cleared it in \d+ s, with [1-9]/.test(textOf(editor)));
    button(editor, 'Watch it').click();
    await until(() => find(editor, 'digger-game')?.matches(':state(replay):state(playing)'));
    button(editor, 'Back to the editor').click();

    const { game } = SUPPORTED_GAMES[0];
    const { pilot } = game;
    game.pilot = () => ({ act: () => 0 });
    afterTest(() => (game.pilot = pilot));
    await type(editor, BLANK.replace('*.', '**'));
    expect(textOf(editor)).not.to.include('cleared it');
    button(editor, 'Let the AI try').click();
    await until(() =>
      textOf(editor).includes('did not clear it, and scored 0. A person still might'),
    );
  });

  it('keeps the caret through an undo in the text, and turns to the map that it moves into', async () => {
    const editor = await open(`value="${BLANK}\n\n${BLANK}"`);
    const area = find(editor, '#text');
    area.focus();
    area.setSelectionRange(3, 3);
    await press('x');
    const release = await hold('Control');
    await press('z');
    await release();
    expect([area.value, area.selectionStart]).to.eql([`${BLANK}\n\n${BLANK}`, 3]);
    await press(...Array(11).fill('ArrowDown'));
    expect(button(editor, 'Map 2').getAttribute('aria-pressed')).to.equal('true');
  });

  it('tells first the faults of the map on the board', async () => {
    const editor = await open(`value="${Array(4).fill(BLANK.replace('*', '.')).join('\n\n')}"`);
    await click(button(editor, 'Map 4'));
    expect(find(editor, '.faults p').textContent).to.include('Line 34: this map has no emerald');
  });

  describe('on a small phone', () => {
    beforeEach(() => viewport(320, 568));

    function expectInSight(element, frame = { top: 0, left: 0, bottom: 568, right: 320 }) {
      const { top, left, bottom, right } = element.getBoundingClientRect();
      const margins = [
        top - frame.top,
        left - frame.left,
        frame.bottom - bottom,
        frame.right - right,
      ];
      expect(Math.min(...margins), element.className).to.be.at.least(-1);
    }

    it("shows the AI's report, the link, and a try with its way back", async () => {
      const editor = await open('game="just-dig"');
      for (const [name, shown] of [
        ['Let the AI try', '.report'],
        ['Share', '.sharing'],
        ['Play', '.trial'],
      ]) {
        button(editor, name).click();
        await editor.updateComplete;
        expectInSight(find(editor, shown));
      }
    });

    it('keeps the board in its place as maps are added, and shows the new one', async () => {
      const editor = await open();
      const boxOf = (selector) => find(editor, selector).getBoundingClientRect();
      const { top } = boxOf('.map');
      for (let added = 0; added < 7; added++) button(editor, 'Add a map').click();
      await editor.updateComplete;
      expect(boxOf('.map').top).to.be.closeTo(top, 12);
      expectInSight(button(editor, 'Map 8'), boxOf('.tabs'));
      expectInSight(find(editor, '.numbers .current'), boxOf('.sheet'));
    });
  });
});

describe("a game's levels", () => {
  afterEach(() => history.replaceState(null, '', location.pathname + location.search));

  it('are told in events, and have a record of their own', async () => {
    const game = await mount('digger-game', `levels="${BLANK}" ai ai-speed="16"`);
    const { detail } = await new Promise((resolve) => game.addEventListener('stageclear', resolve));
    game.stop();
    expect([detail.levels, game.best > 0]).to.eql([BLANK, true]);
    game.levels = null;
    expect(game.best).to.equal(0);
  });

  it('show a fault on the board, with one warning', async () => {
    const warnings = calls(console, 'warn');
    const game = await mount('digger-game', `ai levels="${BLANK.replace('*', '?')}"`);
    expect(textOf(game)).to.match(/cannot be played.*Line 5: “\?”/);
    expect([game.phase, warnings.length]).to.eql(['title', 1]);
    game.levels = BLANK;
    await until(() => game.phase === 'playing');
  });

  it('come by a link, ready to play with no ghost, but only with open-links', async () => {
    location.hash = `arcade=${digger.start({ seed: 1, levels: BLANK }).exportReplay()}`;
    const closed = await mount('digger-game', 'share');
    expect([
      closed.observe().emeralds.length > 1,
      textOf(closed).includes('settings differ'),
    ]).to.eql([true, true]);
    closed.remove();
    const game = await mount('digger-game', 'open-links');
    expect(game.observe().emeralds).to.have.length(1);
    button(game, 'Play').click();
    await frames();
    expect([
      game.phase,
      digger.verify(game.exportReplay()).levels,
      textOf(game).includes('Lead'),
    ]).to.eql(['playing', BLANK, false]);
    expect((await open('')).value).to.equal(BLANK);
  });
});
