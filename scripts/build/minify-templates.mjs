import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { transformSync } from 'esbuild';

/** What the plugin puts in place of each `${…}`. It is no valid CSS in `@media ${SMALL}`. */
const PLACEHOLDER = '@TEMPLATE_EXPRESSION();';
const CSS_PLACEHOLDER = 'TEMPLATE_EXPRESSION';

/** Takes out only spaces and comments: a shorter syntax may be one that older browsers lack. */
function minifyCSS(text) {
  const css = text.replaceAll(PLACEHOLDER, CSS_PLACEHOLDER);
  const { code } = transformSync(css, { loader: 'css', minifyWhitespace: true });
  return code.trimEnd().replaceAll(CSS_PLACEHOLDER, PLACEHOLDER);
}

/** A Rollup plugin that minifies Lit's `html` and `css` templates. */
export function minifyTemplates() {
  return minifyLiterals({
    include: 'web/**/*.ts',
    failOnError: true,
    options: {
      generateSourceMap: false,
      // A space between two custom elements may show, so one is always kept.
      minifyOptions: { conservativeCollapse: true, minifyCSS },
    },
  });
}
