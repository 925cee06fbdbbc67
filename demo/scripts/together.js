/** By the number of people. */
const LINEUPS = [
  ['racer="Rookie" ai ai-skill="rookie"', 'racer="Basic" ai ai-skill="basic"', 'racer="Expert" ai'],
  ['racer="You"', 'racer="Robot" ai ai-skill="rookie"'],
  ['racer="Left"', 'racer="Right"', 'racer="Robot" ai ai-skill="rookie"'],
];

const race = document.querySelector('arcade-race');
const buttons = [...document.querySelectorAll('.tabs button')];

function choose(chosen) {
  const lanes = LINEUPS[chosen.value]
    .map((attributes) => `  <just-dig ${attributes}></just-dig>\n`)
    .join('');
  for (const button of buttons) button.setAttribute('aria-pressed', button === chosen);
  race.stop();
  race.innerHTML = lanes;
  document.getElementById('race-code').textContent = `<arcade-race>\n${lanes}</arcade-race>`;
}

for (const button of buttons) button.addEventListener('click', () => choose(button));
choose(buttons[0]);
