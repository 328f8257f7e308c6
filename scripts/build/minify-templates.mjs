import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { lowerStyles } from './compat/lower.mjs';

/** What the plugin puts in place of each `${…}`. It is no valid CSS in `@media ${SMALL}`. */
const PLACEHOLDER = '@TEMPLATE_EXPRESSION();';
const CSS_PLACEHOLDER = 'TEMPLATE_EXPRESSION';

function minifyCSS(text) {
  const css = text.replaceAll(PLACEHOLDER, CSS_PLACEHOLDER);
  return lowerStyles(css).replaceAll(CSS_PLACEHOLDER, PLACEHOLDER);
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
