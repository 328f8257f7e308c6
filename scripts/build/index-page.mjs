import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { transformSync } from 'esbuild';

function contents(path) {
  if (!path.endsWith('.css')) return readFileSync(path);
  return transformSync(readFileSync(path, 'utf8'), { loader: 'css', minify: true }).code;
}

/** A Rollup plugin that emits the page, with each `/web/…` link turned into a hashed file. */
export function indexPage({ template, base }) {
  return {
    name: 'index-page',
    generateBundle(_, bundle) {
      const entry = Object.values(bundle).find((file) => file.isEntry);
      const emit = (path) =>
        this.getFileName(
          this.emitFile({ type: 'asset', name: basename(path), source: contents(path) }),
        );
      const preloads = entry.imports.map(
        (name) => `<link rel="modulepreload" href="${base}${name}">`,
      );
      const source = readFileSync(template, 'utf8')
        .replace(
          /"\/(web\/[^"]+)"/g,
          (_link, path) => `"${base}${path.endsWith('.ts') ? entry.fileName : emit(path)}"`,
        )
        .replace('</head>', `${preloads.join('')}</head>`)
        .replace(/\s*\n\s*/g, '\n');
      this.emitFile({ type: 'asset', fileName: 'index.html', source });
    },
  };
}
