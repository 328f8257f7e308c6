import assert from 'node:assert/strict';
import { it } from 'node:test';
import { END_RULES } from '../../rules/round/mode.ts';
import { sampleSize } from '../support/sample-size.ts';
import { assertReplays } from '../support/table.ts';
import { World, type Script } from '../support/world.ts';

const NAMES = ['ann', 'bob', 'cat', 'dan', 'eve'];
const STEPS = 200;
const MATCHES = [
  { kind: 'firstTo', wins: 2 },
  { kind: 'cup', rounds: 3 },
  { kind: 'bracket', wins: 1 },
  { kind: 'winnerStays', wins: 1 },
];

/** People who come, go, press whatever they like and lose their server, all by the dice. */
class Evening {
  readonly world: World;
  readonly mode: string;
  /** Whether its people also try teams, edges and the other end rules. */
  readonly isVaried: boolean;
  readonly scripts = new Map<string, Script>();
  private readonly tokens = new Map<string, string>();

  constructor(seed: number) {
    this.world = new World(seed);
    this.isVaried = seed % 3 === 0;
    this.mode = this.pick(['party', 'party', 'versus']);
  }

  get state() {
    return this.world.gateway.rooms.all[0]?.describe(this.world.now);
  }

  async step(): Promise<void> {
    const { world, scripts } = this;
    const name = this.pick(NAMES);
    const script = scripts.get(name);
    const roll = world.dice(100);
    if (roll < 2) {
      scripts.clear();
      await world.restart(1000);
    } else if (roll < 12) world.skip(this.pick([100, 4000, 11_000, 16_000, 70_000]));
    else if (!script) this.join(name);
    else if (roll < 26) {
      if (roll < 16) script.send('room:leave');
      script.drop();
      scripts.delete(name);
    } else script.send(...this.command());
    world.frames(1);
  }

  private join(name: string): void {
    const role = this.pick([{}, {}, {}, { watch: true }, { watch: true, wantsSeat: true }]);
    const script = this.world.join(name, {
      mode: this.mode,
      token: this.tokens.get(name),
      ...role,
    });
    if (script.all('room:joined').length === 0) return script.drop();
    this.scripts.set(name, script);
    this.tokens.set(name, script.token);
  }

  private command(): [string, object] {
    const playerId = `p${1 + this.world.dice(6)}`;
    return this.pick<[string, object]>([
      ...Array(6).fill(['room:start', { force: true }]),
      ...Array(4).fill(['game:resign', {}]),
      ['room:unready', {}],
      ['room:reopen', {}],
      ['room:host', { playerId }],
      ['room:remove', { playerId }],
      ['room:seat', { wanted: this.pick([true, false]) }],
      ['room:add_bot', { level: 1 }],
      ['game:pause', {}],
      ['game:resume', {}],
      ['game:end', {}],
      ...MATCHES.map((match): [string, object] => ['room:configure', { match }]),
      [this.pick(['match:hold', 'match:resume', 'match:end']), {}],
      ...(this.isVaried ? this.variations(playerId) : []),
    ]);
  }

  private variations(playerId: string): [string, object][] {
    return [
      { teams: this.pick([null, {}, { [playerId]: this.world.dice(4) }]) },
      { together: this.pick([true, false]) },
      { autoEdge: this.pick([true, false]), edges: { [playerId]: this.world.dice(7) - 3 } },
      { rule: this.pick(END_RULES) },
    ].map((choices) => ['room:configure', choices]);
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[this.world.dice(items.length)];
  }
}

it('whatever people do in an evening, a room keeps its promises', async () => {
  let [rounds, ended] = [0, 0];
  for (let seed = 1; seed <= sampleSize(45, 4500); seed++) {
    const evening = new Evening(seed);
    for (let step = 0; step < STEPS; step++) {
      await evening.step();
      const { state, world } = evening;
      if (!state) continue;
      const where = `seed ${seed}, step ${step}:\n${world.log.slice(-12).join('\n')}`;
      const { players, watchers, hostPlayerId, match } = state;
      const points = match?.scores.map((score) => score.points) ?? [];
      const everyone = [...players, ...watchers];
      const isDistinct = (values: unknown[]) => new Set(values).size === values.length;
      const people = players.filter(({ isBot }) => !isBot);
      // A round gives one win, or in teams one to each member.
      const mostOf = (figures: number[]): number =>
        evening.isVaried ? Math.max(0, ...figures) : figures.reduce((sum, each) => sum + each, 0);
      const holds = {
        noFault: !world.log.some((line) => line.startsWith('room fault')),
        hasHost: people.length === 0 || everyone.some(({ id }) => id === hostPlayerId),
        fitsSeats: players.length <= (evening.mode === 'party' ? 16 : 2),
        ids: isDistinct(everyone.map(({ id }) => id)),
        names: isDistinct(everyone.map(({ displayName }) => displayName)),
        colours: isDistinct(players.map(({ colour }) => colour)),
        wins: mostOf(players.map(({ wins }) => wins)) <= state.round,
        allOrNoneInTeams: new Set(players.map(({ team }) => team === null)).size <= 1,
        hasBoss: state.together === players.some(({ id }) => id === state.bossPlayerId),
        canReopen: !state.closed || people.length > 0,
        matchGoesOn:
          match?.stage !== 'playing' ||
          state.phase === 'running' ||
          match.next !== null ||
          evening.scripts.size === 0,
        pointsAddUp: match?.kind !== 'firstTo' || mostOf(points) <= match.round,
        cupPointsAddUp:
          match?.kind !== 'cup' || points.every((each) => each <= 10 * (match.round + 1)),
        noBotsAlone: players.length === 0 || hostPlayerId !== null,
      };
      assert.deepEqual(
        Object.keys(holds).filter((promise) => !holds[promise]),
        [],
        where,
      );
    }
    for (const record of evening.world.records) assertReplays(record);
    rounds += evening.world.records.length;
    const host = [...evening.scripts.values()].find(({ id }) => id === evening.state?.hostPlayerId);
    if (evening.state?.match?.stage !== 'playing' || !host?.room) continue;
    host.send('match:end');
    assert.equal(evening.state.match.stage, 'finished', `seed ${seed}`);
    ended++;
  }
  assert.ok(
    rounds > 10 && ended > 0,
    `Only ${rounds} rounds were played, and ${ended} matches ended.`,
  );
});
