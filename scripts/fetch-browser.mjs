import { chmodSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { FETCHED_CHROMIUM } from './browsers.mjs';
import { run } from './run.mjs';

/** Unpacks Debian's headless Chromium, and the libraries that this machine lacks, without root. */
export function fetchChromium() {
  console.error(
    'Found no Chromium or Chrome (set CHROME_PATH to name one). Fetching one with apt…',
  );
  const folder = dirname(FETCHED_CHROMIUM);
  const [lists, cache, root] = ['lists', 'cache', 'root'].map((name) => join(folder, name));
  for (const made of [join(lists, 'partial'), join(cache, 'archives/partial')])
    mkdirSync(made, { recursive: true });
  const options = [
    `Dir::State::Lists=${lists}`,
    `Dir::Cache=${cache}`,
    'Debug::NoLocking=1',
    'APT::Sandbox::User=root',
  ];
  const apt = (...args) =>
    run('apt-get', ['-qq', ...options.flatMap((option) => ['-o', option]), ...args]);
  apt('update');
  apt(
    'install',
    '--download-only',
    '--no-install-recommends',
    '-y',
    // The browser looks for its data beside itself, so that is needed even if the system has it.
    '--reinstall',
    'chromium-common',
    'chromium-headless-shell',
    'fonts-dejavu-core',
  );

  const archives = join(cache, 'archives');
  for (const name of readdirSync(archives).filter((file) => file.endsWith('.deb'))) {
    run('dpkg', ['-x', join(archives, name), root]);
  }
  writeFileSync(
    join(folder, 'fonts.conf'),
    `<fontconfig><dir>/usr/share/fonts</dir><dir>${root}/usr/share/fonts</dir><cachedir>${cache}</cachedir></fontconfig>`,
  );
  writeFileSync(
    FETCHED_CHROMIUM,
    `#!/bin/sh
for folder in "${root}"/usr/lib/*-linux-gnu "${root}"/usr/lib/*-linux-gnu/pulseaudio "${root}"/lib/*-linux-gnu; do
  export LD_LIBRARY_PATH="$folder\${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
done
export FONTCONFIG_FILE="${folder}/fonts.conf"
exec "${root}/usr/lib/chromium/chromium-headless-shell" "$@"
`,
  );
  chmodSync(FETCHED_CHROMIUM, 0o755);
}
