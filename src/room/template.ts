/** The room's frame, and its screens during and after a race. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { button, clock, countOf, leadBar, nameOf, podium, tool } from '../race/parts.js';
import type { Translate } from '../shell/contract/labels.js';
import { GLYPHS } from '../shell/ui/icons/glyphs.js';
import type { LiveRace } from './live-race.js';
import { entryCard, lobbyCard, removeButton, spaced } from './lobby-template.js';
import type { Racer } from './protocol.js';
import type { View } from './view.js';
import { colourOf, type Visit } from './visit.js';

type Standing = Racer & { rank: number; total?: number };

const coloured = (standing: Standing): Standing & { colour: string } => ({
  ...standing,
  colour: colourOf(standing.id),
});

export function resultOf([first, second]: readonly Standing[], translate: Translate): string {
  return first && second?.rank !== 1 ? translate('winner', { name: first.name }) : translate('tie');
}

export function placeOf(standings: readonly Standing[], id: number, translate: Translate): string {
  const rank = standings.find((each) => each.id === id)?.rank;
  return rank ? translate('place', { rank, count: standings.length }) : '';
}

/** The leader, the player, and whoever is next to them. */
function nearby(standings: readonly Standing[], id: number, translate: Translate): TemplateResult {
  const at = standings.findIndex((each) => each.id === id);
  const shares = standings
    .filter((_, place) => place === 0 || (at < 2 ? place < 3 : place === at || place === at - 1))
    .map((each) => ({ ...coloured(each), isLeader: each.rank === 1 && standings[1]?.rank > 1 }));
  const rank = standings[at]?.rank ?? 1;
  return html`<b
      class="place"
      role="img"
      aria-label=${placeOf(standings, id, translate)}
      translate="no"
      >${translate(rank)}<small>/${translate(standings.length)}</small></b
    >${leadBar(shares, translate)}`;
}

/** It takes the place of the standings, which are out of date, and so covers nothing. */
function warning(visit: Visit, { translate }: View): TemplateResult | undefined {
  if (!visit.ending && !visit.isInterrupted) return undefined;
  const advice = visit.ending && visit.screen === 'playing' ? translate('alone') : '';
  return html`<p class="warning" role="alert">
    ${translate(visit.ending ?? 'reconnecting')} ${advice}
  </p>`;
}

function bar(visit: Visit, view: View): TemplateResult {
  const { translate, commands, isMuted } = view;
  const { race } = visit;
  const isWatching = visit.screen === 'watching';
  const caption = html`<p class="caption">
    <span>${isWatching && !visit.isBigScreen ? translate('watching') : view.entrant?.title}</span>
    ${visit.screen === 'lobby' ? nothing : html`<b translate="no">${spaced(visit.code)}</b>`}
  </p>`;
  return html`<div class="bar">
    ${race ? clock(race.secondsLeft, translate) : nothing}
    ${warning(visit, view) ?? (race?.own ? nearby(race.standings, visit.id, translate) : caption)}
    ${visit.isBigScreen ? nothing : tool(translate('mute'), isMuted ? GLYPHS.muted : GLYPHS.sound, commands.toggleMute, isMuted)}
    ${visit.isBigScreen && view.canEnlarge ? tool(translate('fullscreen'), GLYPHS.enlarge, commands.toggleFullscreen) : nothing}
  </div>`;
}

function table(standings: readonly Standing[], visit: Visit, view: View): TemplateResult {
  const { translate } = view;
  const hasTotals = !visit.race && visit.result!.number > 1;
  const rows = repeat(
    standings,
    ({ id }) => id,
    (each) =>
      html`<tr class=${each.id === visit.id ? 'own' : ''} translate="no">
        <td>${translate(each.rank)}</td>
        <th scope="row">${nameOf(coloured(each))}</th>
        <td>${translate(each.score)}</td>
        ${hasTotals ? html`<td>${translate(each.total ?? 0)}</td>` : nothing}
        ${visit.screen === 'watching' && visit.isHost ? html`<td>${removeButton(each, visit, view)}</td>` : nothing}
      </tr>`,
  );
  return html`<div class="table" tabindex="0" role="group" aria-label=${translate('standings')}>
    <table part="table">
      <tr class="note">
        <td colspan="2"></td>
        <th scope="col">${translate('points')}</th>
        ${hasTotals ? html`<th scope="col">${translate('total')}</th>` : nothing}
      </tr>
      ${rows}
    </table>
  </div>`;
}

function boards(race: LiveRace, visit: Visit, view: View): TemplateResult {
  const { standings } = race;
  const items = race.shown.map(({ id, canvas }) => {
    const standing = standings.find((each) => each.id === id);
    if (!standing) return nothing;
    return html`<figure class=${standing.over ? 'done' : ''}>
      <figcaption translate="no">
        <i>${view.translate(standing.rank)}</i>${nameOf(coloured(standing))}
        <b>${view.translate(standing.score)}</b>
      </figcaption>
      <div>${canvas}</div>
    </figure>`;
  });
  return html`<div class="watch">
    <div class="boards" data-boards=${items.length}>${items}</div>
    ${table(standings, visit, view)}
  </div>`;
}

function finishedCard(race: LiveRace, visit: Visit, view: View): TemplateResult {
  const { translate, commands } = view;
  return html`<p class="heading">
      <small>${translate('points')}</small>${translate(race.own!.lane.score)}
    </p>
    ${
      visit.ending
        ? nothing
        : html`<p class="note">${translate('finished')}</p>
            ${table(race.standings, visit, view)}`
    }
    <p class="buttons">${button(translate('leave'), commands.leave)}</p>`;
}

function podiumCard(visit: Visit, view: View): TemplateResult {
  const { translate, commands } = view;
  const { standings, number } = visit.result!;
  const place = placeOf(standings, visit.id, translate);
  return html`<p class="heading">
      ${resultOf(standings, translate)}${place ? html`<small>${place}</small>` : nothing}
    </p>
    <div class="results">
      ${podium(standings.slice(0, 3).map(coloured), translate)}
      ${number > 1 || standings.length > 3 ? table(standings, visit, view) : nothing}
    </div>
    ${visit.isHost ? nothing : html`<p class="note">${translate('waiting')}</p>`}
    <p class="buttons">
      ${visit.isHost ? button(translate('again'), commands.start, true) : nothing}
      ${button(translate('lobby'), commands.showLobby)}
    </p>`;
}

function screen(view: View): unknown {
  const { visit } = view;
  const card = (content: TemplateResult): unknown =>
    keyed(
      visit?.screen,
      html`<div class="screen"><div class="card" part="card">${content}</div></div>`,
    );
  if (!visit) return view.entrant && !view.fault ? card(entryCard(view)) : nothing;
  const { race } = visit;
  if (!race)
    return card(visit.screen === 'podium' ? podiumCard(visit, view) : lobbyCard(visit, view));
  if (visit.screen === 'finished') return card(finishedCard(race, visit, view));
  return html`${race.own ? nothing : boards(race, visit, view)}${race.count ? countOf(race.count) : nothing}`;
}

export function roomFrame(view: View): TemplateResult {
  const { visit, fault, translate } = view;
  const name = visit?.screen ?? 'entry';
  const classes = [`at-${name}`, visit?.isBigScreen && 'big', visit?.race?.isEnding && 'ending'];
  return html`<div
    class="frame ${classes.filter(Boolean).join(' ')}"
    tabindex=${name === 'playing' ? 0 : -1}
    role=${name === 'playing' ? 'application' : 'group'}
    aria-label=${translate('title')}
    @click=${{ handleEvent: view.commands.filterClick, capture: true }}
  >
    ${fault ? html`<p class="fault" role="alert">${translate(fault)}</p>` : nothing}
    ${visit ? bar(visit, view) : nothing}
    <div class="track">
      <slot ?inert=${view.entrant && !fault && name !== 'playing'}></slot>
      ${screen(view)}
    </div>
    <p class="unseen" role="status">${view.announcement}</p>
  </div>`;
}
