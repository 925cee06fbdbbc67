const log = document.getElementById('log');

for (const type of ['gamestart', 'score', 'death', 'stageclear', 'gameover']) {
  document.addEventListener(type, ({ detail }) => {
    const line = document.createElement('li');
    line.textContent = `${detail.game} ${type} ${detail.reason ?? detail.cause ?? ''} (score ${detail.score})`;
    log.prepend(line);
    log.children[12]?.remove();
  });
}
