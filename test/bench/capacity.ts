import { measureBare, measureGame, ms, PATHS } from './duels.ts';
import { report } from './report.ts';

export async function capacity(): Promise<void> {
  for (const [path, webrtc] of Object.entries(PATHS)) {
    const duels = webrtc ? 100 : 300;
    const game = await measureGame(duels, webrtc);
    const bare = await measureBare(duels, webrtc, game);
    report({
      figure: `Frame lateness with ${duels} duels on ${path}, p99`,
      measured: `under ${game.p99Ms} ms, ${game.onPath} players on that path`,
      baseline: `${bare.p99Ms.toFixed(0)} ms, bare`,
      target: '17 ms',
      holds: game.p99Ms <= 17 && game.onPath >= 2 * duels,
    });
    if (webrtc) continue;
    const few = await measureGame(30, false);
    report({
      figure: 'CPU a duel among 300',
      measured: ms(game.cpu),
      baseline: `${ms(few.cpu)} among 30`,
      target: 'no higher',
      holds: game.cpu <= few.cpu,
    });
    report({
      figure: 'Heap a duel among 300',
      measured: `${game.heap.toFixed(0)} kB`,
      baseline: `${few.heap.toFixed(0)} kB among 30`,
      target: '100 kB',
      holds: game.heap < 100,
    });
  }
}
