import { basename } from 'node:path';

const SCREENS = { menu: 'menu.ts', invite: 'invite-screen.ts' };
const TRANSLATOR = 'translations.ts';

/** A Rollup plugin that emits the lists of `authority/http/preloads.ts`. */
export function listPreloads() {
  return {
    name: 'list-preloads',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
      // Rollup has a chunk import all that it needs itself, however indirectly.
      const withImports = ({ fileName, imports }) =>
        [fileName, ...imports].filter((name) => !bundle[name].isEntry);
      const filesOf = (source) =>
        withImports(
          chunks.find(({ moduleIds }) => moduleIds.some((id) => basename(id) === source)),
        );
      const translations = chunks
        .map(({ facadeModuleId }) => basename(facadeModuleId ?? ''))
        .filter((name) => name.endsWith('.xlf'))
        .map((name) => [name.split(/[-.]/)[0], [...filesOf(TRANSLATOR), ...filesOf(name)]]);
      const screens = Object.entries(SCREENS).map(([name, source]) => [name, filesOf(source)]);
      const source = JSON.stringify({
        screens: Object.fromEntries(screens),
        // English is in the main script.
        languages: { ...Object.fromEntries(translations), en: [] },
      });
      this.emitFile({ type: 'asset', fileName: 'index.preloads.json', source });
    },
  };
}
