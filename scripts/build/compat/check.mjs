import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { ownNames, scriptFaults } from './script.mjs';
import { embeddedStyleFaults, styleFaults } from './styles.mjs';

/**
 * A Rollup plugin that fails the build on whatever the oldest browsers lack. It reads styles as
 * they are written, and of the script only what is shipped, which takes in the libraries.
 */
export function checkBrowsers({ sheets }) {
  const faults = [];
  const shipped = [];
  const note = (id, found) => faults.push(...found.map((it) => `${relative('.', id)}: ${it}`));
  return {
    name: 'check-browsers',
    buildStart() {
      faults.length = shipped.length = 0;
    },
    transform(code, id) {
      if (id.endsWith('.ts')) note(id, embeddedStyleFaults(this.parse(code)));
    },
    renderChunk(_, { modules }) {
      for (const [path, { code }] of Object.entries(modules))
        if (code) shipped.push({ path, code, program: this.parse(code) });
    },
    generateBundle() {
      for (const path of sheets) note(path, styleFaults(readFileSync(path, 'utf8')));
      const names = ownNames(shipped.map(({ program }) => program));
      for (const module of shipped) note(module.path, scriptFaults(module, names));
      if (faults.length === 0) return;
      this.error(
        `The oldest browsers lack what the page uses. docs/browsers.md says what to write instead.\n${faults.join('\n')}`,
      );
    },
  };
}
