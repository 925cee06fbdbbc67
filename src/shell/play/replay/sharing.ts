/** Sending a run to a friend, and opening one that a friend has sent. */
import type { Dispatch, ShareCommand } from '../../contract/intents.js';
import {
  linkWithReplay,
  LONGEST_LINK,
  LONGEST_MESSAGE,
  replayInFragment,
} from '../../contract/links.js';
import type { Snapshot } from '../../contract/snapshot.js';
import { takeControls } from '../commands.js';
import type { Context, Handlers } from '../context.js';
import { hostViewer, phaseOf } from '../selectors.js';
import { previewLink, restart, wake } from '../runs.js';
import type { ReadonlyModel } from '../model.js';
import { ParsedReplay } from '../replay-timeline.js';
import { raceableLink } from './rivals.js';

function messageFor(model: ReadonlyModel, replay: string): { url: string; text: string } {
  const { settings, page, run, translate } = model;
  const { share } = settings.values;
  return {
    url: linkWithReplay(typeof share === 'string' ? share : page.address, replay),
    text: translate('challenge', { title: translate('title'), score: run.simulation.state.score }),
  };
}

export function waysToShare(model: ReadonlyModel, replay: string): Snapshot['run']['sharesAs'] {
  const { url, text } = messageFor(model, replay);
  // A page inside an app or a blob has no address that anyone else could open.
  if (url.length > LONGEST_LINK || /^(about|blob|data):/.test(url)) return ['file'];
  return `${text} ${url}`.length > LONGEST_MESSAGE ? ['link', 'file'] : ['link'];
}

export function shareCommandsFor(context: Context, dispatch: Dispatch): Handlers<ShareCommand> {
  const { sim } = context.gameModule;

  function offerLink(link: ParsedReplay | undefined): void {
    context.link = link;
    if (link) wake(context);
    previewLink(context);
  }

  return {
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
    openReplay: ({ text }) => offerLink(new ParsedReplay(sim, text)),
    openFragment({ fragment }) {
      const text = replayInFragment(fragment);
      const source = text === undefined ? undefined : new ParsedReplay(sim, text);
      // A page may hold several games, so a link to another is no fault.
      offerLink(source?.fault?.code === 'other-game' ? undefined : source);
      if (!context.link || hostViewer(context)) return;
      // The title screen offers the link. A run in the way is the player's to give up.
      context.viewer = undefined;
      if (phaseOf(context) !== 'title') dispatch({ type: 'askQuit' });
      context.emit({ type: 'linkOpened' });
    },
    raceLink() {
      takeControls(context, dispatch);
      const rival = raceableLink(context);
      if (rival && !context.viewer) restart(context, undefined, rival);
    },
  };
}
