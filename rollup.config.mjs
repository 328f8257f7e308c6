import { isAbsolute } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import esbuild from 'rollup-plugin-esbuild';
import { checkBrowsers } from './scripts/build/compat/check.mjs';
import { lowerScript } from './scripts/build/compat/lower.mjs';
import { indexPage } from './scripts/build/index-page.mjs';
import { listPreloads } from './scripts/build/list-preloads.mjs';
import { minifyTemplates } from './scripts/build/minify-templates.mjs';
import { minify } from './scripts/build/minify.mjs';
import { plainExports } from './scripts/build/plain-exports.mjs';
import { precompress } from './scripts/build/precompress.mjs';
import { shareDecorators } from './scripts/build/share-decorators.mjs';
import { slimMessages } from './scripts/build/slim-messages.mjs';
import { splitLibrary } from './scripts/build/split-library.mjs';
import { xliffPlugin } from './scripts/build/xliff-plugin.mjs';
import { fumenPlugin } from './scripts/fumen-plugin.mjs';
import { sourceFiles } from './scripts/sources.mjs';

/** A missing import or export is a broken product, not a warning. */
function onwarn(warning, warn) {
  if (['UNRESOLVED_IMPORT', 'MISSING_EXPORT'].includes(warning.code))
    throw new Error(warning.message);
  if (!warning.id?.includes('node_modules')) warn(warning);
}

const page = {
  input: 'web/main.ts',
  preserveEntrySignatures: false,
  // Its index names the code that loads translations, which a page in English never needs.
  treeshake: { moduleSideEffects: (id) => !id.includes('/@lit/localize/') },
  output: {
    dir: 'dist/page',
    entryFileNames: '[name]-[hash].js',
    chunkFileNames: '[name]-[hash].js',
    assetFileNames: '[name]-[hash][extname]',
    generatedCode: 'es2015',
  },
  plugins: [
    xliffPlugin(),
    splitLibrary('/valibot/dist/index.mjs'),
    nodeResolve({ browser: true, exportConditions: ['production'] }),
    fumenPlugin(),
    esbuild({ target: 'es2022', sourceMap: false }),
    shareDecorators(),
    checkBrowsers({ sheets: ['web/theme.css'] }),
    slimMessages(),
    minifyTemplates(),
    lowerScript(),
    minify(),
    plainExports(),
    indexPage({ template: 'web/index.html', base: '/-/assets/' }),
    listPreloads(),
    precompress(),
  ],
  onwarn,
};

// One file out for each file in, so a child process or a worker lies beside the module that starts it.
const server = {
  input: sourceFiles(['authority', 'signalling/server']).filter((file) =>
    /(?<!\.d)\.ts$/.test(file),
  ),
  external: (id) => !id.startsWith('.') && !isAbsolute(id) && !id.endsWith('.ts'),
  output: { dir: 'dist/server', preserveModules: true, preserveModulesRoot: '.' },
  plugins: [esbuild({ target: 'node20', sourceMap: false })],
  // Files that hold only types come out empty.
  onwarn: (warning, warn) => warning.code === 'EMPTY_BUNDLE' || onwarn(warning, warn),
};

export default [page, server];
