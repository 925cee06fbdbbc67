/** The editor for the game that the address names. Its links open on that game's page. */
const game =
  new URLSearchParams(location.search).get('game') === 'just-dig' ? 'just-dig' : 'digger-game';

Object.assign(document.querySelector('arcade-editor'), { game, share: `${game}.html` });
document.querySelector(`[data-game=${game}]`).ariaCurrent = 'page';
