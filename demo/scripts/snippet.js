const ENTITIES = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

const escapeHtml = (text) => text.replace(/[&"<>]/g, (character) => ENTITIES[character]);

export const scriptOf = (tag) => `dist/cdn/${tag}.js`;

const scoreListenerOf = (tag) => `<script>
document
  .querySelector('${tag}')
  .addEventListener('score', (event) => {
    console.log(event.detail.score);
  });
</script>`;

/** The HTML that embeds a game. In the map of `attributes`, an empty value is a boolean's. */
export function snippetOf({ tag, attributes, hasListener }) {
  const written = [...attributes].map(([name, value]) =>
    value === '' ? name : `${name}="${escapeHtml(value)}"`,
  );
  return [
    `<script src="${scriptOf(tag)}"></script>`,
    `<${[tag, ...written].join(' ')}></${tag}>`,
    ...(hasListener ? [scoreListenerOf(tag)] : []),
  ].join('\n');
}
