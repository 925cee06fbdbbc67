/** A Rollup plugin that drops the indentation from Lit's templates, which a minifier leaves alone. */
import ts from 'typescript';

/** Stands for each `${...}` while the text around it is worked on as a whole. */
const HOLE = '\0';
const CSS_LITERAL_OR_COMMENT =
  /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|url\([^)'"]*\))|\/\*[^\0]*?\*\//g;
const CSS_LITERAL = /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|url\([^)'"]*\))/;

/** Keeps every space that can matter: before a colon, around an operator, inside a string. */
function minifyCss(text) {
  const squeeze = (code) =>
    code
      .replace(/[ \t\r\n]+/g, ' ')
      .replace(/ ?([{};,]) ?/g, '$1')
      .replace(/([:(]) /g, '$1')
      .replace(/ \)/g, ')')
      .replace(/ ([>/]) /g, '$1')
      .replace(/\b0\./g, '.')
      .replaceAll(';}', '}');
  return text
    .replace(CSS_LITERAL_OR_COMMENT, '$1')
    .split(CSS_LITERAL)
    .map((piece, index) => (index % 2 ? piece : squeeze(piece)))
    .join('');
}

/** A line break and its indentation render as one space, so one space is left for them. */
function minifyMarkup(text) {
  return /<(pre|textarea)\b/i.test(text)
    ? text
    : text.replace(/\s*\n\s*(?=\/?>)/g, '').replace(/[ \t]*\r?\n[ \t\r\n]*/g, ' ');
}

const MINIFIERS = new Map([
  ['css', minifyCss],
  ['html', minifyMarkup],
  ['svg', minifyMarkup],
]);

/** The new text for each stretch of a template between its backticks and holes. */
function editsFor(template, minify, code) {
  const pieces = template.head
    ? [template.head, ...template.templateSpans.map((span) => span.literal)]
    : [template];
  const ranges = pieces.map((piece) => ({
    start: piece.getStart() + 1,
    end: piece.end - (piece === pieces.at(-1) ? '`' : '${').length,
  }));
  const whole = ranges.map(({ start, end }) => code.slice(start, end)).join(HOLE);
  const texts = minify(whole).split(HOLE);
  return ranges.map((range, index) => ({ ...range, text: texts[index] }));
}

export function minifyTemplates() {
  return {
    name: 'minify-templates',
    transform(code, id) {
      if (id.includes('node_modules') || !/\b(css|html|svg) ?`/.test(code)) return null;
      const edits = [];
      function visit(node) {
        const minify = ts.isTaggedTemplateExpression(node) && MINIFIERS.get(node.tag.getText());
        if (minify) edits.push(...editsFor(node.template, minify, code));
        ts.forEachChild(node, visit);
      }
      visit(ts.createSourceFile(id, code, ts.ScriptTarget.Latest, true));
      // From the back, so that the places of the edits still to come hold.
      return edits
        .sort((a, b) => b.start - a.start)
        .reduce((all, { start, end, text }) => all.slice(0, start) + text + all.slice(end), code);
    },
  };
}
