import { carelessMove } from '../support/ten.ts';
import { openApp, see } from './app.ts';

const post = async (route: string) =>
  (await fetch(`/-/api/ten/${route}`, { method: 'POST' })).json();

async function playToTheEnd() {
  let game = await post('new-game');
  while (!game.ended) {
    const { slot, x, y } = carelessMove(game);
    game = await post(`play/${game.id}/${game.step}/${slot}/${x}/${y}`);
  }
  return game;
}

describe('the end card of Ten by Ten', () => {
  const realSetInterval = setInterval;
  afterEach(() => (window.setInterval = realSetInterval));

  it('follows its rank down when a rival enters a better score', async () => {
    const games = [await playToTheEnd()];
    while (games.at(-1).score === games[0].score) games.push(await playToTheEnd());
    const [worse, better] = [games[0], games.at(-1)].sort((a, b) => a.score - b.score);
    const { rank } = await post(`highscore/${worse.id}/earlier`);
    localStorage['red-tetris:ten'] = JSON.stringify({ version: 1, ...worse, enteredAs: 'earlier' });
    window.setInterval = (task, ms) => realSetInterval(task, ms / 50);
    openApp('/-/ten');
    await see(`Rank ${rank} on this server`);
    await post(`highscore/${better.id}/later`);
    await see(`Rank ${rank + 1} on this server`);
  });
});
