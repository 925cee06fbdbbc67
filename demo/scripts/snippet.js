const ENTITIES = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

const escapeHtml = (text) => text.replace(/[&"<>]/g, (character) => ENTITIES[character]);

export const scriptOf = (tag) => `dist/cdn/${tag}.js`;

/** The HTML that embeds a game. In the map of `attributes`, an empty value is a boolean's. */
export function snippetOf(tag, attributes) {
  const written = [...attributes].map(([name, value]) =>
    value === '' ? name : `${name}="${escapeHtml(value)}"`,
  );
  return `<script src="${scriptOf(tag)}"></script>\n<${[tag, ...written].join(' ')}></${tag}>`;
}
