/** Watching a run again, sending it to a friend, and opening one that a friend has sent. */
import type { ShareCommand } from '../contract/intents.js';
import {
  linkWithReplay,
  LONGEST_LINK,
  LONGEST_MESSAGE,
  replayInFragment,
  writeNotes,
} from '../contract/links.js';
import type { Message } from '../contract/snapshot.js';
import { senderIn, storeSender } from '../storage/sender.js';
import { takeControls } from './commands.js';
import { faultOfLink, notesOfLink, readLink, replayOfLink, type Link } from './links.js';
import type { Context, Handlers, ReadonlyModel } from './model.js';
import { openReplay } from './replay-mode.js';
import { ParsedReplay } from './replay-timeline.js';
import { previewLink, wake } from './runs.js';

export function messageOf(model: ReadonlyModel): Message | undefined {
  const { settings, page, run, mode, link, store, translate } = model;
  const { share } = settings.values;
  const own = run.exportReplay();
  const replay = mode.replay ? mode.replay.timeline?.replay.text : own;
  if (!replay || !share) return undefined;
  const { score, tick } = mode.simulation.state;
  const watched = mode.replayStatus;
  // Another's run keeps the name that it came with.
  const sender = replay === own ? senderIn(store) : undefined;
  const name = sender ?? (mode.replay === replayOfLink(link) ? notesOfLink(link).name : '');
  const isMoment = watched && watched.phase !== 'over';
  const notes = writeNotes({ name, tick: isMoment ? tick : 0 });
  const url = linkWithReplay(typeof share === 'string' ? share : page.address, replay + notes);
  const text = translate(isMoment ? 'moment' : 'challenge', { title: translate('title'), score });
  return { replay, url, text, sender, ways: waysToShare(url, text) };
}

function waysToShare(url: string, text: string): Message['ways'] {
  // Nobody else could open such an address.
  if (url.length > LONGEST_LINK || /^(about|blob|data):/.test(url)) return ['file'];
  return `${text} ${url}`.length > LONGEST_MESSAGE ? ['link', 'file'] : ['link'];
}

export function shareHandlersFor(context: Context): Handlers<ShareCommand> {
  const { dispatch } = context;
  const { sim } = context.gameModule;

  function offerLink(link: Link | undefined): void {
    context.link = link;
    if (link) wake(context);
    previewLink(context);
  }

  function send(copies: boolean): void {
    dispatch({ type: 'playReplay', isPlaying: false });
    const message = messageOf(context);
    if (message?.ways[0] === 'file') dispatch({ type: 'offerShare' });
    else if (message) dispatch({ type: 'share', url: message.url, text: message.text, copies });
  }

  return {
    watch({ replay = context.run.exportReplay() }) {
      if (replay) openReplay(context, new ParsedReplay(sim, replay));
    },
    watchLink() {
      const replay = replayOfLink(context.link);
      if (!replay) return;
      openReplay(context, replay);
      dispatch({ type: 'seekReplay', tick: notesOfLink(context.link).tick });
    },
    raceLink() {
      takeControls(context);
      dispatch({ type: 'race' });
    },

    shareRun: () => send(false),
    copyRun: () => send(true),
    shareFile() {
      const text = messageOf(context)?.replay;
      if (text) dispatch({ type: 'download', name: `${sim.name}-replay.txt`, text });
    },
    offerShare({ copy }) {
      dispatch({ type: 'open', dialog: { name: 'share', copy } });
    },
    setSender({ name }) {
      storeSender(context.store, name);
      // What was copied has the old name.
      dispatch({ type: 'offerShare' });
    },

    openReplay({ text }) {
      dispatch({ type: 'close' });
      offerLink(readLink(sim, text));
    },
    openFragment({ fragment }) {
      const text = replayInFragment(fragment);
      const link = text === undefined ? undefined : readLink(sim, text);
      // A page may hold several games, so a link to another is no fault.
      offerLink(faultOfLink(link) === 'other-game' ? undefined : link);
      if (context.link) dispatch({ type: 'showLink' });
    },
  };
}
