import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { buildSync, transformSync } from 'esbuild';
import { lowerStyles } from './compat/lower.mjs';
import { ESBUILD_TARGET } from './compat/support.mjs';

const LINK = /"\/(web\/[^"]+)"/g;

const read = (path) => readFileSync(path, 'utf8');

const asES5 = (path) =>
  transformSync(read(path), { loader: 'ts', target: 'es5', minify: true }).code;

function bundled(path) {
  const options = { bundle: true, minify: true, target: ESBUILD_TARGET, write: false };
  return buildSync({ entryPoints: [path], ...options }).outputFiles[0].text;
}

/** A Rollup plugin that emits the page, with each `/web/…` link turned into a hashed file. */
export function indexPage({ template, base }) {
  return {
    name: 'index-page',
    generateBundle(_, bundle) {
      const entry = Object.values(bundle).find((file) => file.isEntry);
      const withLinks = (path, prefix) =>
        read(path).replace(LINK, (_link, target) => `"${prefix}${emit(target)}"`);
      const contents = (path) => {
        if (path.endsWith('.css')) return lowerStyles(read(path));
        // Its links are relative, so they hold under any base path.
        if (path.endsWith('.webmanifest')) return withLinks(path, '');
        if (path.endsWith('/boot.ts')) return asES5(path);
        return path.endsWith('.ts') ? bundled(path) : readFileSync(path);
      };
      const emit = (path) => {
        if (basename(path) === basename(entry.facadeModuleId)) return entry.fileName;
        const name = basename(path).replace(/\.ts$/, '.js');
        return this.getFileName(this.emitFile({ type: 'asset', name, source: contents(path) }));
      };
      const preloads = entry.imports.map(
        (name) => `<link rel="modulepreload" href="${base}${name}">`,
      );
      const source = withLinks(template, base)
        .replace('</head>', `${preloads.join('')}</head>`)
        .replace(/\s*\n\s*/g, '\n');
      this.emitFile({ type: 'asset', fileName: 'index.html', source });
    },
  };
}
