/** Sending a run to a friend, and opening one that a friend has sent. */
import type { Dispatch, ShareCommand } from '../../contract/intents.js';
import { linkWithReplay, LONGEST_LINK, replayInFragment } from '../../contract/links.js';
import { takeControls } from '../commands.js';
import type { Context, Handlers } from '../context.js';
import { previewLink, restart, wake } from '../runs.js';
import type { ReadonlyModel } from '../state.js';
import { Source } from './reel.js';
import { raceableLink } from './rivals.js';

/** Nothing for a replay that is too long for a link. */
export function linkTo({ settings, page }: ReadonlyModel, replay: string): string | undefined {
  const { share } = settings.values;
  const link = linkWithReplay(typeof share === 'string' ? share : page.address, replay);
  return link.length <= LONGEST_LINK ? link : undefined;
}

function offerLink(context: Context, link: Source | undefined): void {
  context.link = link;
  if (link) wake(context);
  previewLink(context);
}

/** The address has changed. A page may hold several games, so a link to another is no fault. */
export function followFragment(context: Context): void {
  const text = replayInFragment(context.page.fragment);
  const source = text === undefined ? undefined : new Source(context.cabinet.sim, text);
  offerLink(context, source?.fault?.code === 'other-game' ? undefined : source);
}

export function shareCommandsFor(context: Context, dispatch: Dispatch): Handlers<ShareCommand> {
  const { sim } = context.cabinet;
  return {
    shareRun() {
      const { run, say } = context;
      const replay = run.exportReplay();
      if (!replay) return;
      const url = linkTo(context, replay);
      if (!url) return dispatch({ type: 'download', name: `${sim.name}-replay.txt`, text: replay });
      const values = { title: say('title'), score: run.match.state.score };
      dispatch({ type: 'share', url, text: say('challenge', values) });
    },
    shared({ outcome }) {
      context.run.shared = outcome;
      if (outcome.isCopied) context.announcement = context.say('linkCopied');
    },
    openReplay: ({ text }) => offerLink(context, new Source(sim, text)),
    raceLink() {
      takeControls(context, dispatch);
      const rival = raceableLink(context);
      if (rival && !context.viewer) restart(context, undefined, rival);
    },
  };
}
