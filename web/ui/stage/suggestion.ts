import type { ReactiveControllerHost } from 'lit';
import type { suggestionFor } from '../../../rules/bot/suggestion.ts';
import type { Board } from '../../../rules/field/board.ts';
import type { Piece, PieceType } from '../../../rules/field/piece.ts';
import type { Seat } from './seat.ts';

/** Where a beginner's piece could go. The search is fetched only for a seat that has suggestions. */
export class Suggestion {
  private search?: typeof suggestionFor;
  private wasAskedFor = false;
  private last?: { board: Board; type: PieceType; place: Piece | null };

  constructor(private readonly host: ReactiveControllerHost) {}

  placeFor({ setup, field }: Seat): Piece | null {
    const { board, active } = field;
    if (!setup.suggests || !active) return null;
    if (!this.wasAskedFor) void this.load();
    if (!this.search) return null;
    if (this.last?.board !== board || this.last.type !== active.type) {
      this.last = { board, type: active.type, place: this.search(setup, field) };
    }
    return this.last.place;
  }

  private async load(): Promise<void> {
    this.wasAskedFor = true;
    // A round can be played without it, so a failure to fetch it stops nothing.
    const part = await import('../../../rules/bot/suggestion.ts').catch(() => null);
    if (part) this.search = part.suggestionFor;
    this.host.requestUpdate();
  }
}
