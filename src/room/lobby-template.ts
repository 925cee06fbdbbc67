/** The cards before a race: the way in, and the lobby. */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { encode } from 'uqr';
import { button, nameOf, tool } from '../race/parts.js';
import { GLYPHS } from '../shell/ui/icons/glyphs.js';
import { keyCaps, MOVES } from '../shell/ui/key-caps.js';
import { addressToType, isLocalLink } from './links.js';
import type { View } from './view.js';
import { colourOf, type Visit } from './visit.js';

export const spaced = (code: string): string => `${code.slice(0, 3)} ${code.slice(3)}`;

function field(name: 'name' | 'code', { form, translate, commands }: View): TemplateResult {
  const isCode = name === 'code';
  return html`<label
    >${translate(name)}<input
      name=${name}
      autocomplete=${isCode ? 'off' : 'nickname'}
      autocapitalize=${isCode ? 'characters' : 'words'}
      spellcheck="false"
      enterkeyhint="go"
      .value=${live(form[name])}
      @input=${(event: Event) => commands.type(name, (event.target as HTMLInputElement).value)}
  /></label>`;
}

export function entryCard(view: View): TemplateResult {
  const { translate, commands, problem, isConnecting } = view;
  const hasCode = view.form.code.trim() !== '';
  // Enter in the name's field means whatever the visitor came for.
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const root = (event.target as Element).getRootNode() as ShadowRoot;
    if (!hasCode && root.activeElement?.matches('[name=name]')) commands.create(true);
    else commands.join();
  }
  return html`<p class="heading"><small>${view.entrant?.title}</small>${translate('title')}</p>
    <p class=${problem ? 'problem' : 'note'} role="status">
      ${translate(isConnecting ? 'connecting' : (problem ?? 'pitch'))}
    </p>
    <form @submit=${submit} aria-busy=${isConnecting}>
      ${field('name', view)}
      <div class="row">
        ${field('code', view)}
        <button class=${hasCode ? 'primary' : ''} part=${hasCode ? 'button primary' : 'button'}>
          ${translate('join')}
        </button>
      </div>
    </form>
    <p class="buttons apart">
      ${button(translate('create'), () => commands.create(true), !hasCode)}
      ${button(translate('bigScreen'), () => commands.create(false))}
    </p>`;
}

/** Black on white with a wide margin, whatever the theme, since scanners need that. */
function qrCode(link: string, label: string): TemplateResult {
  const { data, size } = encode(link, { border: 3 });
  const path = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return html`<svg
    class="qr"
    part="qr"
    role="img"
    aria-label=${label}
    viewBox=${`0 0 ${size} ${size}`}
    shape-rendering="crispEdges"
  >
    <path fill="#fff" d=${`M0 0h${size}v${size}H0z`}></path>
    <path fill="#000" d=${path.join('')}></path>
  </svg>`;
}

function invitation(visit: Visit, { translate, link, isCopied, commands }: View): TemplateResult {
  const label = translate('scan');
  return html`<div class="invitation">
    ${guard([link, label], () => qrCode(link, label))}
    <div>
      <p class="note">${translate(visit.room!.isLocked ? 'locked' : 'scan')}</p>
      <p class="code" part="code" translate="no">${spaced(visit.code)}</p>
      <input class="link" readonly aria-label=${translate('link')} .value=${link} />
      ${button(translate(isCopied ? 'copied' : 'copy'), commands.copyLink)}
    </div>
  </div>`;
}

export function removeButton(
  { id, name }: { id: number; name: string },
  visit: Visit,
  { translate }: View,
): unknown {
  const isThere = visit.room!.players.some((player) => player.id === id);
  return visit.isHost && isThere && id !== visit.id
    ? tool(translate('remove', { name }), GLYPHS.close, () => visit.connection.send(['remove', id]))
    : nothing;
}

function roster(visit: Visit, view: View): TemplateResult {
  const { translate } = view;
  const { players } = visit.room!;
  const heading = translate('players', { count: players.length });
  return html`<b>${heading}</b>
    <ul class="roster ${players.length > 16 ? 'crowd' : ''}" tabindex="0" aria-label=${heading}>
      ${repeat(
        players,
        ({ id }) => id,
        (player) =>
          html`<li class=${player.id === visit.id ? 'own' : ''}>
            ${nameOf({ name: player.name, colour: colourOf(player.id) })}
            ${player.isAway ? html`<small>${translate('away')}</small>` : nothing}
            ${removeButton(player, visit, view)}
          </li>`,
      )}
    </ul>`;
}

function controls({ entrant, translate }: View): unknown {
  if (!entrant) return nothing;
  const bound = { translate, keys: entrant.keys };
  return html`<p class="caps">
    ${keyCaps(bound, MOVES)}${entrant.hasAction ? keyCaps(bound, ['action']) : nothing}
  </p>`;
}

export function lobbyCard(visit: Visit, view: View): TemplateResult {
  const { translate, commands } = view;
  const { isLocked, players, timeLimit: seconds } = visit.room!;
  const lock = (): void => visit.connection.send(['lock', !isLocked]);
  return html`<div class="lobby">
    ${invitation(visit, view)}
    <div class="company">
      ${visit.isBigScreen ? html`<p class="address" translate="no">${addressToType(view.link)}</p>` : nothing}
      ${visit.isHost && isLocalLink(view.link) ? html`<p class="note">${translate('localLink')}</p>` : nothing}
      ${roster(visit, view)}
      <p class="note">${translate('goal', { seconds })}</p>
      ${visit.isBigScreen ? nothing : controls(view)}
      ${visit.isHost ? nothing : html`<p class="ready">${translate('waiting')}</p>`}
      <p class="buttons">
        ${visit.isHost && players.length > 0 ? button(translate('start'), commands.start, true) : nothing}
        ${visit.isHost ? button(translate(isLocked ? 'unlock' : 'lock'), lock) : nothing}
        ${button(translate('leave'), commands.leave)}
      </p>
    </div>
  </div>`;
}
