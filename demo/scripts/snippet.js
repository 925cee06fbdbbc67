const ENTITIES = { '&': '&amp;', '"': '&quot;', "'": '&#39;', '<': '&lt;', '>': '&gt;' };

const entityOf = (character) => ENTITIES[character] ?? `&#${character.codePointAt(0)};`;

/** The result is ASCII, which reads the same in a page with any charset or none. */
const escapeWith = (pattern, text) =>
  text.replace(pattern, entityOf).replace(/[^\0-~]/gu, entityOf);

/** A tool that wraps lines turns a space into a line break, which changes a seed and breaks a JSON string. */
const keepSpaces = (text) => text.replace(/[ \t]/g, entityOf);

function writeAttribute(name, value) {
  if (value === '') return name;
  // Single quotes keep JSON readable.
  if (name === 'skin')
    return `${name}='${escapeWith(/[&'<>]/g, value).replace(/"(?:\\.|[^"\\])*"/g, keepSpaces)}'`;
  const text = escapeWith(/[&"<>]/g, value);
  return `${name}="${['levels', 'style', 'alt'].includes(name) ? text : keepSpaces(text)}"`;
}

export const scriptOf = (tag) => `dist/cdn/${tag}.js`;
export const localeScriptOf = (lang) => `dist/cdn/locales/${lang}.js`;

const logoOf = ({ src, alt }) =>
  `<img slot="logo" ${writeAttribute('alt', alt)} ${writeAttribute('src', src)}>`;

const scoreListenerOf = (tag) => `<script>
document
  .querySelector('${tag}')
  .addEventListener('score', function (event) {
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
