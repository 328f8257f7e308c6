import assert from 'node:assert/strict';
import { it } from 'node:test';
import { FRAMES_PER_SECOND } from '../../rules/frame.ts';
import { simulate } from '../support/simulation.ts';

/** A duel in which each moves its piece to and fro eight times a second, out of step with the other. */
function busyDuel(network) {
  const round = simulate({ seed: 1, settings: { mode: 'versus', ruleset: 'modern' }, network });
  const { world, pages } = round;
  for (const page of pages) page.player = null;
  world.runUntil(() => pages[0].view!.frame > 30);
  pages.forEach((page, seat) => {
    let [presses, pressAt] = [0, world.now + seat * 50];
    world.onFrame.push(() => {
      if (world.now < pressAt) return;
      page.round!.act(presses++ % 2 ? 'move_left' : 'move_right');
      pressAt += 125;
    });
  });
  return round;
}

for (const roundTripMs of [0, 50, 200]) {
  it(`a duel at a ${roundTripMs} ms round trip takes at most 45 packets a second`, (test) => {
    const { world, pages } = busyDuel({ roundTripMs });
    const total = () =>
      pages.reduce((sum, page) => sum + page.packetsSent + page.packetSizes.length, 0);
    const before = total();
    world.frames(10 * FRAMES_PER_SECOND);
    const perSecond = (total() - before) / 10;
    test.diagnostic(`${perSecond} a second`);
    assert.ok(perSecond >= 32 && perSecond <= 45, `${perSecond}`);
  });
}

it('a penalty waits for no other packet, whenever it comes', () => {
  const { world, pages } = busyDuel({ roundTripMs: 0 });
  const [victim] = world.game.players;
  const waits = Array.from({ length: 8 }, (_, index) => {
    world.frames(40 + index);
    const frame = world.game.stopwatch.frame(world.now);
    victim.receive({ rows: 1, due: frame + 20, sender: 1, hole: 0 });
    // A real penalty comes of a rival's packet, which wakes the room.
    world.gateway.rooms.find(world.gateway.rooms.all[0].id)!.wakeAt = 0;
    world.runUntil(() => pages[0].predicted!.warnings > index);
    return world.game.stopwatch.frame(world.now) - frame;
  });
  assert.ok(Math.max(...waits) <= 2, waits.join());
});
