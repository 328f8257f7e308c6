import { clickButton, count, find, findButton, waitForText } from '../support/browser.ts';
import { until } from '../support/until.ts';
import { dropPieces, topOut, waitForPlay } from './players.ts';
import type { Leg } from './tourist.ts';

/** Every screen, reached as a player would. Each leg begins at the menu, and needs no other. */
export const LEGS = {
  /** From the menu into a party of sixteen, and its TV. */
  async party({ page, go, at, look, botRoom }) {
    const party = await botRoom('c0ffee42', 14, { mode: 'party', ruleset: 'modern' });
    await at('menu', /host Modern/);
    await clickButton(page, 'Versus');
    await at('menu-versus', 'Play a bot');
    await (await find(page, '[data-action=lesson]')).click();
    await at('lesson', 'Skip');
    await clickButton(page, 'Skip');
    await clickButton(page, 'Settings');
    await at('settings', 'Volume');
    for (const [tab, text] of [
      ['Handling', 'DAS'],
      ['Keys', 'WASD'],
      ['Gamepad', 'Standard'],
    ]) {
      await clickButton(page, tab);
      await at(`settings-${tab.toLowerCase()}`, text);
    }
    await go('/c0ffee42');
    await (await find(page, '[name=nickname]')).type('Zoë Ann');
    await at('invite', 'You are invited');
    await clickButton(page, 'Join');
    await clickButton(page, 'Ready');
    await at('lobby-party', 'Waiting for host');
    party.send('room:start');
    await waitForPlay(page);
    await find(page, '[data-player="Bot3"][data-pieces="6"]');
    await look('party-16');
    await go('/-/watch/c0ffee42');
    await find(page, '[data-player="Bot3"]');
    await look('tv-16');
    // With its token, the page would be given its own seat back.
    await page.evaluate('localStorage.clear()');
    await go('/c0ffee42/late');
    await at('running', 'Round in play');
    await go('/-/watch/c0ffee42');
    await find(page, '[data-player="Bot3"]');
    const bots = party.room.players.filter(({ name }) => name !== 'host');
    party.send('game:resign');
    for (const { id } of bots.splice(0, bots.length - 2))
      party.send('room:remove', { playerId: id });
    await find(page, '.railed');
    await look('tv-rail');
    party.send('room:remove', { playerId: bots[0].id });
    await at('tv-result', 'Figures');
    party.send('room:remove', { playerId: bots[1].id });
    await clickButton(page, 'Lobby');
    await at('tv-lobby', 'Waiting for players');
  },

  /** A host's evening: a full lobby, a round, a tournament. */
  async host({ page, go, at, script }) {
    await go('/a11ce/alice?mode=party&ruleset=modern');
    await findButton(page, 'Add bot');
    const guests = [];
    for (let seat = 10; seat < 23; seat++) {
      guests.push(await script('a11ce', `guest${seat}`, { displayName: `Wilhelmina W. ${seat}` }));
    }
    await script('a11ce', 'watcher', { watch: true });
    for (const _ of [1, 2]) await clickButton(page, 'Add bot');
    for (const guest of guests) guest.send('room:start');
    await at('lobby-host', 'Everyone is ready');
    await clickButton(page, 'Name and face');
    await at('profile', 'Give up my seat');
    await clickButton(page, 'Done');
    await clickButton(page, 'Start');
    await waitForPlay(page);
    for (const guest of guests) guest.send('game:resign');
    await topOut(page);
    await at('out', 'End the round');
    await clickButton(page, 'Pause');
    await at('pause-party', 'You paused');
    await clickButton(page, 'Options');
    await (await find(page, 'dialog [data-action=end-round]')).click();
    await at('result-party', 'ended early');
    await clickButton(page, 'Figures');
    await at('figures', 'Lines');
    await clickButton(page, 'Graph');
    await at('graph', 'Attacks');
    await clickButton(page, 'Close');
    await clickButton(page, 'Lobby');
    for (const left of [1, 0]) {
      await (await find(page, '.remove')).evaluate((button) => (button as HTMLElement).click());
      await until(async () => (await count(page, '.remove')) === left);
    }
    await clickButton(page, 'Tournament');
    await waitForText(page, 'The loser is out');
    for (const guest of guests) guest.send('room:start');
    await clickButton(page, 'Start');
    await waitForText(page, 'Your turn is still to come');
    for (const guest of guests) guest.send('game:resign');
    await clickButton(page, 'Hold');
    await at('bracket', 'You are holding it');
    await clickButton(page, 'End match');
    await clickButton(page, 'End it');
    await at('podium', 'Play again');
    await clickButton(page, 'Last round');
    await at('last-round', 'Graph');
  },

  /** A duel whose rival drops and resigns. */
  async duel({ page, go, at, look, script }) {
    await go('/5ca1ab1e/alice?ruleset=modern');
    await at('lobby', 'Invite a friend');
    const rival = await script('5ca1ab1e', 'LongestName1');
    rival.send('room:start');
    const isPhone = page.viewport()?.hasTouch;
    if (isPhone) {
      await script('5ca1ab1e', 'screen', { watch: true, tv: true });
      await clickButton(page, 'On the TV');
      await look('lobby-with-tv');
    }
    await clickButton(page, 'Start');
    if (isPhone) {
      await at('controller', 'Eyes on the TV');
      await clickButton(page, 'Show my board');
    }
    await waitForPlay(page);
    await dropPieces(page, 6);
    await look('duel');
    await clickButton(page, 'Options');
    await at('options', 'Resign');
    await clickButton(page, 'Back');
    rival.close();
    await find(page, 'rt-interruption');
    await look('reconnecting');
    const back = await until(() => script('5ca1ab1e', 'LongestName1', { token: rival.token }));
    back.send('game:resign');
    await at('result', /You win|closed/);
    await page.evaluate('localStorage.clear()');
    await go('/5ca1ab1e/third');
    await at('full', /Room full|Room closed/);
  },

  /** Pon-Trix against a bot, and a round alone. */
  async solo({ page, go, at, look }) {
    await go('/ba11/alice?mode=pontrix&ruleset=modern&bot=3');
    await find(page, '.ball.flying');
    await look('pontrix');
    await go('/alone/alice?mode=solo&ruleset=simple');
    await waitForPlay(page);
    await clickButton(page, 'Pause');
    await at('pause', 'Resume');
    await clickButton(page, 'Resume');
    await waitForPlay(page);
    await look('solo');
    await topOut(page);
    await at('result-solo', 'Game over');
  },

  /** The pages around the game. */
  async pages({ page, go, at, look }) {
    await go('/-/watch/nowhere');
    await at('no-room', 'No such room');
    await go('/-/scores?board=sprint');
    await at('scores', 'seat0');
    await (await find(page, 'li .names a')).click();
    await at('player', 'is better');
    await go('/-/scores?board=rounds');
    await at('recent', 'beat');
    await (
      await find(page, 'li:nth-last-child(2) a.button')
    ).evaluate((link) => (link as HTMLElement).click());
    await findButton(page, 'Download');
    await until(async () => (await count(page, '[data-player]:not([data-pieces="0"])')) === 2);
    await look('replay');
    await clickButton(page, 'Graph');
    await at('replay-graph', 'Attacks');
    await go('/-/replay');
    await at('replay-file', 'Open file');
    await go('/-/stats');
    await at('stats', 'Uptime');
    await go('/-/ten');
    await at('ten', 'Score');
    await go('/-/practice?fumen=v115@9gF8DeF8DeF8DeF8NeAgH&queue=[t]iolj');
    await at('practice', 'Hold');
    await clickButton(page, 'Paint');
    await at('practice-paint', 'Drag');
    await clickButton(page, 'Tools');
    await at('practice-tools', 'Copy fumen');
  },
} satisfies Record<string, Leg>;
