import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { routeOf } from '../../web/app/routes.ts';
import { playerPath } from '../../web/ui/player-link.ts';
import { all, click, find, openApp, own, pick, playSolo, see, until } from './app.ts';

describe('progress', () => {
  it('shows faults in a round and on its result, which has the graph one press away', async () => {
    await playSolo('ruleset=modern');
    for (const press of ['ArrowLeft', 'ArrowRight', ' ']) await sendKeys({ press });
    await see('Faults 1 ');
    await until(async () => (await sendKeys({ press: ' ' }), !own().type));
    await see('keys a piece · 1 finesse fault');
    await click('Graph');
    expect((await find('.plot')).ariaLabel).to.match(/^Peak (19|20) of 20 rows/);
    await click('Close');
    await until(() => all('.plot').length === 0);
  });

  it('has an address for any display name', () => {
    const names = ['..', 'a/b?c#d&e', '100% +1', 'Wow!', "(it's)", '李明'];
    const routes = names.map((name) => routeOf(new URL(playerPath(name), location.href), ''));
    expect(routes).to.eql(names.map((name) => ({ page: 'player', name, board: null })));
  });

  it('has a page for a name without records', async () => {
    openApp(playerPath('<i>nobody'));
    await see(/<i>nobody .*No ranked runs yet.*No duels against people yet/);
  });

  it('keeps this week when another list is picked', async () => {
    openApp('/-/scores?board=sprint');
    await click('This week');
    await pick('List', 'Duels');
    await see('Since Monday');
    expect(location.search).to.equal('?board=duels&period=week');
  });
});
