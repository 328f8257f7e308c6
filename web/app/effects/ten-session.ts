import { msg } from '@lit/localize';
import * as v from 'valibot';
import { placePiece, type TenGame, type TenMove } from '../../../rules/ten/game.ts';
import type { TenEntry, TenState } from '../../../signalling/protocol/api.ts';
import { backOffMs } from '../../../signalling/protocol/back-off.ts';
import { describeFailure } from '../../ui/refusal-words.ts';
import { handleFor } from '../handle.ts';
import type { Answer } from '../store/api.ts';
import type { Store } from '../store/store.ts';
import { NO_TEN_GAME, type TenProgress } from '../store/ten.ts';
import { ask, isAway } from './api.ts';
import { readStored, writeStored } from './storage.ts';

const GAME_KEY = 'red-tetris:ten';
const LONGEST_RETRY_DELAY_MS = 2000;
/** Others go on playing, so a rank on screen is asked for again this often. */
const RANK_REFRESH_MS = 10_000;
const POST = { method: 'POST' };

const WHOLE = v.pipe(v.number(), v.integer());
/** What survives a reload: the server's step, and the moves that follow it. */
const KEPT = v.object({
  id: v.fallback(v.string(), ''),
  step: v.fallback(WHOLE, 0),
  unsent: v.fallback(v.array(v.object({ slot: WHOLE, x: WHOLE, y: WHOLE })), []),
  enteredAs: v.fallback(v.string(), ''),
});
type Kept = Readonly<v.InferOutput<typeof KEPT>>;

function entryRoute(id: string, displayName: string): string {
  return `highscore/${id}/${handleFor(displayName)}?${new URLSearchParams({ displayName })}`;
}

/** Each move shows at once, and is sent until the server has it. */
export class TenSession {
  private kept: Kept = v.parse(KEPT, readStored(GAME_KEY));
  private rankTimer?: ReturnType<typeof setInterval>;
  private hasEnded = false;

  constructor(private readonly store: Store) {}

  private get progress(): TenProgress {
    return this.store.state.ten;
  }

  start(): void {
    this.rankTimer = setInterval(() => document.hidden || this.refreshRank(), RANK_REFRESH_MS);
    void this.resume();
  }

  end(): void {
    this.hasEnded = true;
    clearInterval(this.rankTimer);
    this.show(NO_TEN_GAME);
  }

  async restart(trouble = ''): Promise<void> {
    const answer = await this.askUntilAnswered<TenState>('new-game', POST);
    if (!answer.ok) return this.show({ trouble: describeFailure(answer) });
    this.keep({ enteredAs: '' });
    this.show({ trouble, entry: null });
    this.adopt(answer.value, []);
  }

  play(move: TenMove): void {
    const { game, isSettled } = this.progress;
    const next = game && placePiece(game, move);
    if (!next || typeof next === 'string') return;
    this.keep({ unsent: [...this.kept.unsent, move] });
    this.show({ game: next, trouble: '', isSettled: false });
    if (isSettled) void this.sendAll();
  }

  async enter(displayName: string): Promise<void> {
    const { id } = this.kept;
    const entry = await this.askUntilAnswered<TenEntry>(entryRoute(id, displayName), POST);
    if (id !== this.kept.id) return;
    this.keep({ enteredAs: displayName });
    this.show({ entry });
  }

  /** Carries on with this browser's game, or starts one. */
  private async resume(): Promise<void> {
    const { id, step, unsent, enteredAs } = this.kept;
    if (!id) return this.restart();
    const answer = await this.askUntilAnswered<TenState>(`get/${encodeURIComponent(id)}`);
    if (!answer.ok) {
      // After any other failure the game may still be there, so it is not given up.
      return answer.status === 404
        ? this.restart(msg('Your last game has expired, so here is a new one.'))
        : this.show({ trouble: describeFailure(answer) });
    }
    this.adopt(answer.value, unsent.slice(answer.value.step - step));
    await this.sendAll();
    // An entry counts once, so making it again only fetches its rank.
    if (enteredAs) await this.enter(enteredAs);
  }

  /** If the server is away or has let the game expire, the last rank stays. */
  private async refreshRank(): Promise<void> {
    const { entry } = this.progress;
    if (!entry?.ok) return;
    const fresh = await ask<TenEntry>(`ten/${entryRoute(this.kept.id, this.kept.enteredAs)}`, POST);
    if (fresh.ok && this.progress.entry === entry) this.show({ entry: fresh });
  }

  /** The step in the route makes a move that is sent twice count once. */
  private async sendAll(): Promise<void> {
    const { id } = this.kept;
    for (let move = this.kept.unsent[0]; move; move = this.kept.unsent[0]) {
      const route = `play/${id}/${this.kept.step}/${move.slot}/${move.x}/${move.y}`;
      const answer = await this.askUntilAnswered<TenState>(route, POST);
      if (id !== this.kept.id) return;
      if (!answer.ok) {
        this.keep({ unsent: [] });
        this.show({
          trouble: msg('That move was refused, so this is the game as the server has it.'),
        });
        return this.resume();
      }
      this.adopt(answer.value, this.kept.unsent.slice(1));
    }
  }

  /** Takes the server's game, and plays on it those of `moves` that still fit. */
  private adopt({ id, m, slots, step, score, ended }: TenState, moves: readonly TenMove[]): void {
    const shown = this.progress.game;
    const last = id === this.kept.id && step === shown?.step ? shown.last : null;
    let game: TenGame = { grid: m, slots, step, score, ended, last };
    const unsent: TenMove[] = [];
    for (const move of moves) {
      const next = placePiece(game, move);
      if (typeof next === 'string') break;
      game = next;
      unsent.push(move);
    }
    this.keep({ id, step, unsent });
    this.show({ game, isSettled: unsent.length === 0 });
  }

  private keep(change: Partial<Kept>): void {
    this.kept = { ...this.kept, ...change };
    writeStored(GAME_KEY, this.kept);
  }

  private show(change: Partial<TenProgress>): void {
    this.store.dispatch({ type: 'set', to: { ten: { ...this.progress, ...change } } });
  }

  /** Asks until the server answers. After the session's end it never settles, and so stops its caller. */
  private async askUntilAnswered<Value>(route: string, init?: RequestInit): Promise<Answer<Value>> {
    for (let failures = 0; !this.hasEnded; failures++) {
      const answer = await ask<Value>(`ten/${route}`, init);
      if (this.hasEnded) break;
      this.show({ isAway: isAway(answer) });
      if (!isAway(answer)) return answer;
      await new Promise((resolve) =>
        setTimeout(resolve, backOffMs(failures, LONGEST_RETRY_DELAY_MS)),
      );
    }
    return new Promise(() => {});
  }
}
