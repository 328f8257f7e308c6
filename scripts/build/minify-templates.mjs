/** Quoted text comes first, so that what is inside quotes is matched whole and kept. */
const CSS_FILLER = /("[^"\n]*"|'[^'\n]*')|\s*([{};,])\s*|(:)\s+|\s+/g;

/** How each kind of template's text shrinks. Neither changes what the browser makes of it. */
const SHRINK = {
  html: (text) => text.replace(/\s*\n\s*/g, ' '),
  css: (text) =>
    text
      .replace(/\/\*.*?\*\//gs, '')
      .replace(CSS_FILLER, (_, quoted, mark, colon) => quoted ?? mark ?? colon ?? ' ')
      .replaceAll(';}', '}'),
};

/** The stretches of text in every Lit template under a syntax node. */
function* templateTexts(node) {
  if (node.type === 'TaggedTemplateExpression' && Object.hasOwn(SHRINK, node.tag.name)) {
    for (const { start, end } of node.quasi.quasis) yield { start, end, tag: node.tag.name };
  }
  for (const child of Object.values(node).flat()) {
    if (typeof child?.type === 'string') yield* templateTexts(child);
  }
}

/** A Rollup plugin that takes the indentation and comments out of `html` and `css` templates. */
export function minifyTemplates() {
  return {
    name: 'minify-templates',
    transform(code, id) {
      if (!id.endsWith('.ts')) return null;
      const lastFirst = [...templateTexts(this.parse(code))].sort((a, b) => b.start - a.start);
      return lastFirst.reduce(
        (text, { start, end, tag }) =>
          text.slice(0, start) + SHRINK[tag](text.slice(start, end)) + text.slice(end),
        code,
      );
    },
  };
}
