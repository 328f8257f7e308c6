import { rmSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { ROOT, SOURCE_FOLDERS, sourceFiles } from './sources.mjs';

const FOLDER = '.cache/compiled';

/** Where `compileTests` puts a TypeScript file. Both paths are from the project's root. */
export const compiled = (file) => `${FOLDER}/${file.replace(/\.ts$/, '.js')}`;

/** Keeps every import. One of TypeScript goes to its compiled twin, and any other to the original. */
const relink = {
  name: 'relink',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind === 'entry-point') return undefined;
      if (path.endsWith('.ts')) return { path: path.replace(/\.ts$/, '.js'), external: true };
      const twinFolder = join(ROOT, FOLDER, relative(ROOT, resolveDir));
      const original = relative(twinFolder, resolve(resolveDir, path));
      return { path: original.replaceAll('\\', '/'), external: true };
    }),
};

/**
 * Compiles the source and its tests once, one file out for each file in. Under tsx each test file's
 * process and each of its workers would pay for a loader, and every closure for keeping its name.
 */
export async function compileTests() {
  // On a fresh clone it is installed only after this file has been loaded.
  const { build } = await import('esbuild');
  rmSync(join(ROOT, FOLDER), { recursive: true, force: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints: sourceFiles([...SOURCE_FOLDERS, 'test']).filter((file) =>
      /(?<!\.d)\.ts$/.test(file),
    ),
    outbase: '.',
    outdir: FOLDER,
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
    target: 'node20.20',
    sourcemap: true,
    plugins: [relink],
  });
}
