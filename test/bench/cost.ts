import { measureBare, measureGame, ms, PATHS } from './duels.ts';
import { report } from './report.ts';

const DUELS = 60;

export async function cost(): Promise<void> {
  for (const [path, webrtc] of Object.entries(PATHS)) {
    const game = await measureGame(DUELS, webrtc);
    const bare = await measureBare(DUELS, webrtc, game);
    report({
      figure: `Server CPU a duel among ${DUELS} on ${path}`,
      measured: `${ms(game.cpu)}, ${game.onPath} players on that path`,
      baseline: `${ms(bare.cpu)}, bare`,
    });
    if (webrtc) continue;
    const packets = 2 * (game.up + game.down);
    report({
      figure: 'Packets a second in a duel, both ways',
      measured: packets.toFixed(0),
      baseline: '16 actions',
      target: '45',
      holds: packets <= 45,
    });
    report({
      figure: `Resident memory with ${DUELS} duels on sockets`,
      measured: `${game.resident.toFixed(0)} MiB`,
      baseline: `${bare.resident.toFixed(0)} MiB, bare`,
      target: '210 MiB',
      holds: game.resident <= 210,
    });
  }
}
