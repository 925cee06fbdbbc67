/** Loads the example that defines this element, such as snake/snake.js for a `snake-game`. */
export function loadExample({ localName }) {
  const name = localName.replace(/-game$/, '');
  return import(`../${name}/${name}.js`);
}
