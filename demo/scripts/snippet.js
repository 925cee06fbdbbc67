const ENTITIES = { '&': '&amp;', '"': '&quot;', "'": '&#39;', '<': '&lt;', '>': '&gt;' };

const escapeWith = (pattern, text) => text.replace(pattern, (character) => ENTITIES[character]);

function writeAttribute(name, value) {
  if (value === '') return name;
  // Single quotes keep JSON readable.
  if (name === 'skin') return `${name}='${escapeWith(/[&'<>]/g, value)}'`;
  return `${name}="${escapeWith(/[&"<>]/g, value)}"`;
}

export const scriptOf = (tag) => `dist/cdn/${tag}.js`;
export const localeScriptOf = (lang) => `dist/cdn/locales/${lang}.js`;

const logoOf = ({ src, alt }) =>
  `<img slot="logo" ${writeAttribute('alt', alt)} ${writeAttribute('src', src)}>`;

const scoreListenerOf = (tag) => `<script>
document
  .querySelector('${tag}')
  .addEventListener('score', (event) => {
    console.log(event.detail.score);
  });
</script>`;

/** The HTML that embeds a game. In the map of `attributes`, an empty value is a boolean's. */
export function snippetOf({ tag, attributes, logo, hasListener }) {
  const written = [...attributes].map(([name, value]) => writeAttribute(name, value));
  const lang = attributes.get('lang');
  const scripts = [scriptOf(tag), ...(lang ? [localeScriptOf(lang)] : [])];
  return [
    ...scripts.map((script) => `<script src="${script}"></script>`),
    `<${[tag, ...written].join(' ')}>${logo ? `\n  ${logoOf(logo)}\n` : ''}</${tag}>`,
    ...(hasListener ? [scoreListenerOf(tag)] : []),
  ].join('\n');
}
