import { execFileSync, spawnSync } from 'node:child_process';
import { report } from './report.ts';

export function latency(): void {
  if (
    process.getuid?.() !== 0 ||
    spawnSync('sh', ['-c', 'command -v wirefilter && command -v vde_switch']).status !== 0
  ) {
    return report({
      figure: 'Key to rival, and payload',
      measured: 'skipped: needs root, vde-switch and vde-wirefilter',
    });
  }
  execFileSync('unshare', ['--net', '--mount', process.execPath, '.cache/lossy-duel.js'], {
    stdio: 'inherit',
  });
}
