import { sameBoard } from '../../../rules/field/board.ts';
import type { Field } from '../../../rules/field/field.ts';
import type { PieceType } from '../../../rules/field/piece.ts';
import type { Ruleset } from '../../../rules/field/ruleset.ts';
import { msToFrames } from '../../../rules/frame.ts';
import type { BotFailure } from '../../ports.ts';
import { boardForProgram, type FromProgram, type Move } from './messages.ts';
import { BagCounter, catchUp, type Position } from './position.ts';
import type { Program, ProgramListener } from './program.ts';

export type Launch = (listener: ProgramListener) => Pick<Program, 'send' | 'quit' | 'kill'>;

/** Three quarters of the fastest pace. Some programs give up if they are asked too soon. */
const THINKING_FRAMES = 15;
/** How long each answer may take. A program may have much to load before its first. */
const PATIENCE_MS = { info: 15_000, ready: 15_000, suggestion: 5000 };

/** The position that a program was last told, and the number of the piece that was falling then. */
interface Told extends Position {
  readonly piece: number;
}

type Stage =
  | { readonly name: 'info' | 'ready' | 'idle' }
  | { readonly name: 'thinking' | 'suggestion'; readonly told: Told }
  | { readonly name: 'advised'; readonly told: Told; readonly moves: readonly Move[] };

/** Holds the conversation with one program: keeps it told of a field, and asks it for each move. */
export class Adviser {
  failure: BotFailure | null = null;
  private readonly program: ReturnType<Launch>;
  private readonly bag = new BagCounter();
  /** One that waits for a message has that message's name. */
  private stage: Stage = { name: 'info' };
  /** Counted one by one, so that neither a pause nor a stall of the server is held against it. */
  private framesInStage = 0;

  constructor(
    private readonly ruleset: Ruleset,
    launch: Launch,
  ) {
    this.program = launch({
      hear: (message) => this.hear(message),
      fail: (failure) => (this.failure ??= failure),
    });
  }

  /**
   * Call it once a frame, with the move that was last taken from its advice. It gives the moves for
   * the falling piece, best first, or null until they have come.
   */
  follow(field: Field, played: Move | null): readonly Move[] | null {
    const { stage } = this;
    const queue = field.active && [field.active.type, ...field.queue];
    if (queue) this.bag.count(queue, field.drawn);
    this.framesInStage++;
    switch (stage.name) {
      case 'info':
      case 'ready':
      case 'suggestion':
        if (this.framesInStage > msToFrames(PATIENCE_MS[stage.name])) {
          this.fail({ fault: 'silent', detail: `no ${stage.name}` });
        }
        return null;
      case 'idle':
        if (queue) this.start(field, queue);
        return null;
      case 'thinking':
      case 'advised':
        if (!queue || hasMovedOn(field, stage.told)) {
          this.moveOn(field, queue, stage.told, stage.name === 'advised' ? played : null);
        } else if (stage.name === 'advised') {
          return stage.moves;
        } else if (this.framesInStage >= THINKING_FRAMES) {
          this.program.send({ type: 'suggest' });
          this.enter({ name: 'suggestion', told: stage.told });
        }
        return null;
    }
  }

  fail(failure: BotFailure): void {
    this.failure ??= failure;
    this.program.kill();
  }

  dismiss(): void {
    this.program.quit();
  }

  private hear(message: FromProgram): void {
    const { stage } = this;
    if (message.type === 'error') return this.fail({ fault: 'declined', detail: null });
    if (message.type === 'info' && stage.name === 'info') {
      const randomizer = this.ruleset.dealing === 'bag' ? 'seven_bag' : 'uniform';
      this.program.send({ type: 'rules', randomizer });
      this.enter({ name: 'ready' });
    } else if (message.type === 'ready' && stage.name === 'ready') {
      this.enter({ name: 'idle' });
    } else if (message.type === 'suggestion' && stage.name === 'suggestion') {
      this.enter({ name: 'advised', told: stage.told, moves: message.moves });
    }
  }

  /** The protocol has no word for garbage, a fall or a missed move, but to stop and start afresh. */
  private moveOn(field: Field, queue: PieceType[] | null, told: Told, played: Move | null): void {
    const now = queue && toldOf(field, queue);
    const messages = now && played && catchUp(told, played, now);
    if (messages) {
      for (const message of messages) this.program.send(message);
      return this.enter({ name: 'thinking', told: now });
    }
    this.program.send({ type: 'stop' });
    if (queue) this.start(field, queue);
    else this.enter({ name: 'idle' });
  }

  private start(field: Field, queue: readonly PieceType[]): void {
    this.program.send({
      type: 'start',
      board: boardForProgram(field.board),
      queue,
      hold: field.hold,
      combo: field.streak,
      back_to_back: field.difficultClears > 0,
      randomizer:
        this.ruleset.dealing === 'bag'
          ? { type: 'seven_bag', bag_state: this.bag.remaining }
          : { type: 'uniform' },
    });
    this.enter({ name: 'thinking', told: toldOf(field, queue) });
  }

  private enter(stage: Stage): void {
    this.stage = stage;
    this.framesInStage = 0;
  }
}

function toldOf({ board, hold, pieces }: Field, queue: readonly PieceType[]): Told {
  return { board, queue, hold, piece: pieces };
}

function hasMovedOn({ pieces, board }: Field, told: Told): boolean {
  return pieces !== told.piece || !sameBoard(board, told.board);
}
