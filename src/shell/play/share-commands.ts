/** Watching a run again, sending it to a friend, and opening one that a friend has sent. */
import type { ShareCommand } from '../contract/intents.js';
import {
  linkWithReplay,
  LONGEST_LINK,
  LONGEST_MESSAGE,
  replayInFragment,
} from '../contract/links.js';
import type { Snapshot } from '../contract/snapshot.js';
import { takeControls } from './commands.js';
import { faultOfLink, readLink, replayOfLink, type Link } from './links.js';
import type { Context, Handlers, ReadonlyModel } from './model.js';
import { openReplay } from './replay-mode.js';
import { ParsedReplay } from './replay-timeline.js';
import { previewLink, wake } from './runs.js';

function messageFor(model: ReadonlyModel, replay: string): { url: string; text: string } {
  const { settings, page, run, translate } = model;
  const { share } = settings.values;
  return {
    url: linkWithReplay(typeof share === 'string' ? share : page.address, replay),
    text: translate('challenge', { title: translate('title'), score: run.state.score }),
  };
}

export function waysToShare(model: ReadonlyModel, replay: string): Snapshot['run']['sharesAs'] {
  const { url, text } = messageFor(model, replay);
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

  return {
    watch({ replay = context.run.exportReplay() }) {
      if (replay) openReplay(context, new ParsedReplay(sim, replay));
    },
    watchLink() {
      const replay = replayOfLink(context.link);
      if (replay) openReplay(context, replay);
    },
    raceLink() {
      takeControls(context);
      dispatch({ type: 'race' });
    },

    shareRun() {
      const replay = context.run.exportReplay();
      if (replay) dispatch({ type: 'share', ...messageFor(context, replay) });
    },
    shareFile() {
      const text = context.run.exportReplay();
      if (text) dispatch({ type: 'download', name: `${sim.name}-replay.txt`, text });
    },
    shared({ outcome }) {
      context.run.shared = outcome;
      if (outcome.isCopied) context.announcement = context.translate('linkCopied');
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
