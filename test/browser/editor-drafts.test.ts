import { expect } from '@open-wc/testing';
import '../../src/arcade-editor.js';
import { writeMap } from '../../src/core/levels.js';
import { SUPPORTED_GAMES } from '../../src/editor/games.js';
import { digger } from '../../src/headless.js';
import '../../src/locales/de.js';
import {
  afterTest,
  button,
  calls,
  click,
  find,
  frames,
  hold,
  mount,
  press,
  replace,
  textOf,
  until,
} from './support/page.js';
import { namesOf, pick, type } from './support/editor.js';

const BLANK = writeMap(SUPPORTED_GAMES[0].blank);
const [MINE, THEIRS, THIRD] = ['**.', '***', '*.*'].map((row) => BLANK.replace('*..', row));
/** As the first release with an editor stored it. */
const VERSION_1 = String.raw`{"version":1,"given":"","text":"My map\n.............##\n...............\n...............\n...............\n...............\n...............\n...............\n...............\n.*.....*.......\n......###......","best":{"levels":".............##\n...............\n...............\n...............\n...............\n...............\n...............\n...............\n.*.....*.......\n......###......","score":25,"replay":"ArcRBiLLkDpDnDnDlDyDtBnDhDtDlDCC2DxBABDA_EuBuBuBuBuBuBuBuBuBuBuBuBuBjBjBKuBuBuBuBuBuBuBuBuBuBuBuBuBuBuBKuBuBuBuBuBuBuBuBuBuBuBuBuBuBuBKuBuBuBuBuBuBuBuBuBuBuBuBuBuBuBKuBuBuBuBuBuBuBuBuBuBuBuBuBuBuBKuBuBuBuBuBuBuBuBuBuBuBuBuBuBuBKuBuBuBuBuBuBuBuBuBuBuBuBuBuBuBKuBuBuBuBuBuBuBuBuBuBuBuBuBuBuBKuBqBuBuBuBuBuBqBuBuBuBuBuBuBuBKuBuBuBuBuBuBjBjBjBuBuBuBuBuBuBBAZlDA6CBL0b6mfvy"}}`;

const open = (attributes = '') => mount('arcade-editor', attributes);
const linkOf = (editor) => find(editor, '.take-away textarea').value;

async function use(editor, name) {
  button(editor, name).click();
  await editor.updateComplete;
}

/** What a fresh tab finds. */
async function storedTexts() {
  const editor = await open();
  const texts = [];
  for (const name of namesOf(editor)) {
    await pick(editor, name);
    texts.push(editor.value);
  }
  return texts;
}

function runAt(levels) {
  const [run, pilot] = [digger.start({ seed: 1, levels }), digger.pilot({ skill: 'basic' })];
  while (run.score === 0) run.step(pilot.act(run));
  return run;
}

async function playForPoints(editor) {
  await click(button(editor, 'Play'));
  const game = find(editor, 'digger-game');
  const release = await hold('ArrowUp');
  await until(() => game.score > 0);
  await release();
  await use(editor, 'Back to the editor');
  return game.score;
}

describe("<arcade-editor>'s drafts", () => {
  afterEach(() => history.replaceState(null, '', location.pathname + location.search));

  it('are added, renamed and picked, and deleted only on a second answer', async () => {
    const editor = await open();
    await type(editor, MINE);
    await use(editor, 'New draft');
    await use(editor, 'New draft');
    await type(editor, THEIRS);
    await click(button(editor, 'Rename this draft'));
    await press('a', 'b', 'Enter');
    expect(namesOf(await open())).to.eql(['Draft 1', 'ab']);
    await click(button(editor, 'Delete this draft'));
    await click(button(editor, 'Delete this draft'));
    await expect(editor).to.be.accessible();
    await use(editor, 'Keep it');
    await click(button(editor, 'Delete this draft'));
    await press('Enter');
    expect(await storedTexts()).to.eql([MINE, THEIRS]);
    await use(editor, 'Delete this draft');
    await use(editor, 'Delete');
    expect([editor.value, button(editor, 'Delete')]).to.eql([MINE, undefined]);
    expect(await storedTexts()).to.eql([MINE]);
  });

  it('keep the work of two tabs on one draft', async () => {
    const older = await open();
    await type(older, BLANK);
    await type(await open(), `${MINE}\n\n${MINE}`);
    await type(older, THEIRS);
    await type(older, THIRD);
    expect(textOf(older)).to.include('your changes are in a copy');
    expect(await storedTexts()).to.eql([`${MINE}\n\n${MINE}`, THIRD]);
  });

  it("follow another tab, and neither rename nor delete away that tab's work", async () => {
    const older = await open();
    await type(older, BLANK);
    const newer = await open();
    await type(newer, MINE);
    await click(button(older, 'Rename this draft'));
    await press('a', 'Enter');
    await use(older, 'Delete this draft');
    await use(older, 'Delete');
    expect([older.value, await storedTexts()]).to.eql([MINE, [MINE]]);
    await type(newer, THEIRS);
    dispatchEvent(new StorageEvent('storage'));
    await use(older, 'Undo');
    expect([older.value, namesOf(older)]).to.eql([THEIRS, ['a']]);
  });

  it('stay in the tab with a warning while storage is full, and are stored once it is not', async () => {
    const editor = await open();
    const { setItem } = Storage.prototype;
    let isFull = true;
    replace(Storage.prototype, 'setItem', function (...entry) {
      if (isFull) throw new DOMException('', 'QuotaExceededError');
      setItem.apply(this, entry);
    });
    await type(editor, MINE);
    await use(editor, 'New draft');
    await pick(editor, 'Draft 1');
    expect([editor.value, textOf(editor).includes('cannot be stored')]).to.eql([MINE, true]);
    isFull = false;
    await type(editor, THIRD);
    expect(await storedTexts()).to.eql([THIRD]);
  });

  it('take in the draft of version 1 once, with its best run', async () => {
    localStorage.setItem('arcade-elements::digger-game:draft', VERSION_1);
    const { text, best } = JSON.parse(VERSION_1);
    const editor = await open();
    await use(editor, 'Share');
    expect([editor.value, digger.verify(linkOf(editor)).score]).to.eql([text, best.score]);
    await type(editor, MINE);
    expect(await storedTexts()).to.eql([MINE]);
  });

  it("leave the visitor's work when the host gives other levels, but not when it echoes", async () => {
    const editor = await open();
    await type(editor, `Title\n${MINE}`);
    await Object.assign(editor, { value: MINE }).updateComplete;
    expect(namesOf(editor)).to.have.length(1);
    await Object.assign(editor, { value: THEIRS }).updateComplete;
    await type(editor, THIRD);
    expect(await storedTexts()).to.eql([`Title\n${MINE}`, THIRD]);
  });

  it('keep the best run through a change that is played and undone', async () => {
    const near = (map) => map.replace(/\.{15}\n(?=\.+###)/, '.......*.......\n');
    const editor = await open(`value="${near(BLANK)}"`);
    const score = await playForPoints(editor);
    await type(editor, near(MINE));
    await playForPoints(editor);
    await use(editor, 'Undo');
    for (const each of [editor, await open()]) {
      await use(each, 'Share');
      expect(digger.verify(linkOf(each))).to.include({ score, levels: near(BLANK) });
    }
  });

  for (const start of ['#arcade=', '#arcade%3D', '#/edit?arcade='])
    it(`open ${start} in the open tab as a new draft, with its ghost and score`, async () => {
      const editor = await open();
      await type(editor, MINE);
      const run = runAt(THEIRS);
      location.hash = start + run.exportReplay();
      await until(() => textOf(editor).includes(`Score to beat: ${run.score}`));
      await use(editor, 'Play');
      await until(() => textOf(find(editor, 'digger-game')).includes('Lead'));
      await use(editor, 'Back to the editor');
      await type(editor, THIRD);
      expect(textOf(editor)).not.to.include('Score to beat');
      expect(await storedTexts()).to.eql([MINE, THIRD]);
    });

  it('come back after a reload, though the address still holds a link that was opened', async () => {
    location.hash = `#arcade=${runAt(THEIRS).exportReplay()}`;
    const editor = await open();
    await use(editor, 'New draft');
    await type(editor, MINE);
    editor.remove();
    replace(performance, 'getEntriesByType', () => [{ type: 'reload' }]);
    expect((await open()).value).to.equal(MINE);
  });

  it('open from a file, which is offered for a link that chat programs would cut', async () => {
    const levels = Array(20).fill(writeMap(SUPPORTED_GAMES[0].builtIn()[1])).join('\n\n');
    const editor = await open();
    await use(editor, 'Share');
    expect(button(editor, 'Save as a file')).to.equal(undefined);
    await type(editor, levels);
    expect(textOf(editor)).to.include('over 2,000 characters');
    const blobs = calls(URL, 'createObjectURL');
    calls(HTMLAnchorElement.prototype, 'click');
    await use(editor, 'Save as a file');
    const other = await open('no-storage');
    const files = [new File(['Hello'], 'a.txt'), new File(blobs, 'b.txt')];
    replace(HTMLInputElement.prototype, 'click', function () {
      Object.defineProperty(this, 'files', { value: [files.shift()] });
      this.dispatchEvent(new Event('change'));
    });
    await use(other, 'Open a file');
    await until(() => textOf(other).includes('no levels for this game'));
    await use(other, 'Open a file');
    await until(() => other.value === levels);
  });

  it('are shared at the canonical address with its route, and in a snippet with no blank line', async () => {
    const link = Object.assign(document.createElement('link'), {
      rel: 'canonical',
      href: '/?page_id=42',
    });
    document.head.append(link);
    afterTest(() => link.remove());
    location.hash = '/edit';
    const editor = await open(`value="${MINE}\n\n${THEIRS}"`);
    await use(editor, 'Share');
    expect(linkOf(editor)).to.include(`${location.origin}/?page_id=42#/edit?arcade=`);
    const [, { value }] = editor.shadowRoot.querySelectorAll('.take-away textarea');
    expect(value.split('\n')).to.have.length(2);
    const levels = new DOMParser()
      .parseFromString(value, 'text/html')
      .querySelector('[levels]')
      .getAttribute('levels');
    expect(digger.verify(digger.start({ seed: 1, levels }).exportReplay()).levels).to.equal(
      editor.value,
    );
  });

  it("word a fault in the page's language", async () => {
    const editor = await open(`lang="de" value="${BLANK.replace('*', '.')}"`);
    await frames();
    expect(textOf(editor)).to.include('Zeile 1: Diese Karte hat keinen Smaragd');
  });
});
