import { placePiece, type TenGame, type TenMove } from '../../../rules/ten/game.ts';
import type { TenEntry, TenState } from '../../../signalling/protocol/api.ts';
import { backOffMs } from '../../../signalling/protocol/back-off.ts';
import { ask, isAway, type Answer } from '../../app/effects/api.ts';
import { readStored, writeStored } from '../../app/effects/storage.ts';

const GAME_KEY = 'red-tetris:ten';
const LONGEST_RETRY_DELAY_MS = 2000;
const POST = { method: 'POST' };

/** One game as a page plays it: each move shows at once, and is sent until the authority has it. */
export class TenSession {
  /** Null until the authority has answered. */
  game: TenGame | null = null;
  isAway = false;
  /** What went wrong last, as a sentence. */
  trouble = '';
  /** The answer to the finished game's entry among the high scores. */
  entry: Answer<TenEntry> | null = null;
  private enteredAs = '';
  private id = '';
  /** The authority's step, and the moves that follow it. They are stored, and so survive a reload. */
  private step = 0;
  private unsent: readonly TenMove[] = [];

  constructor(
    private readonly onChange: () => void,
    private readonly signal: AbortSignal,
  ) {}

  get isSettled(): boolean {
    return this.unsent.length === 0;
  }

  /** Carries on with this browser's game, or starts one. */
  async resume(): Promise<void> {
    const { id, step, unsent, enteredAs } = readStored(GAME_KEY);
    if (typeof id !== 'string') return this.restart();
    const answer = await this.insist<TenState>(`get/${encodeURIComponent(id)}`);
    if (!answer.ok) return this.restart('Your last game has expired, so here is a new one.');
    const moves = Array.isArray(unsent) ? (unsent as TenMove[]) : [];
    this.adopt(answer.value, moves.slice(answer.value.step - Number(step)));
    await this.sendAll();
    // An entry counts once, so making it again only fetches its rank.
    if (enteredAs && typeof enteredAs === 'string') await this.enter(enteredAs);
  }

  async restart(trouble = ''): Promise<void> {
    const answer = await this.insist<TenState>('new-game', POST);
    this.trouble = answer.ok ? trouble : `No new game: ${answer.err}.`;
    if (!answer.ok) return this.onChange();
    [this.entry, this.enteredAs] = [null, ''];
    this.adopt(answer.value, []);
  }

  play(move: TenMove): void {
    const next = this.game && placePiece(this.game, move);
    if (!next || typeof next === 'string') return;
    const isIdle = this.isSettled;
    [this.game, this.trouble, this.unsent] = [next, '', [...this.unsent, move]];
    this.changed();
    if (isIdle) void this.sendAll();
  }

  async enter(name: string): Promise<void> {
    this.entry = await this.insist(`highscore/${this.id}/${name}`, POST);
    this.enteredAs = name;
    this.changed();
  }

  /** The step in the route makes a move that is sent twice count once. */
  private async sendAll(): Promise<void> {
    const { id } = this;
    for (let move = this.unsent[0]; move; move = this.unsent[0]) {
      const answer = await this.insist<TenState>(
        `play/${id}/${this.step}/${move.slot}/${move.x}/${move.y}`,
        POST,
      );
      if (id !== this.id || this.signal.aborted) return;
      if (answer.ok) this.adopt(answer.value, this.unsent.slice(1));
      else {
        [this.trouble, this.unsent] = [
          'That move was refused, so this is the game as the server has it.',
          [],
        ];
        this.changed();
        return this.resume();
      }
    }
  }

  private adopt({ id, m, slots, step, score, ended }: TenState, moves: readonly TenMove[]): void {
    const isSameMove = id === this.id && step === this.game?.step;
    let game: TenGame = {
      grid: m,
      slots,
      step,
      score,
      ended,
      last: (isSameMove && this.game?.last) || null,
    };
    const unsent: TenMove[] = [];
    for (const move of moves) {
      const next = typeof move?.slot === 'number' ? placePiece(game, move) : null;
      if (!next || typeof next === 'string') break;
      game = next;
      unsent.push(move);
    }
    [this.id, this.step, this.game, this.unsent] = [id, step, game, unsent];
    this.changed();
  }

  private changed(): void {
    writeStored(GAME_KEY, {
      id: this.id,
      step: this.step,
      unsent: this.unsent,
      enteredAs: this.enteredAs,
    });
    this.onChange();
  }

  /** Asks until the server answers. */
  private async insist<Value>(route: string, init?: RequestInit): Promise<Answer<Value>> {
    for (let failures = 0; ; failures++) {
      const answer = await ask<Value>(`ten/${route}`, init);
      this.isAway = isAway(answer);
      if (this.signal.aborted) return new Promise(() => {});
      if (!this.isAway) return answer;
      this.onChange();
      await new Promise((resolve) =>
        setTimeout(resolve, backOffMs(failures, LONGEST_RETRY_DELAY_MS)),
      );
    }
  }
}
