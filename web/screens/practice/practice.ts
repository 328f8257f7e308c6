import type { RulesetName } from '../../../rules/field/ruleset.ts';
import {
  addGarbage,
  changeRuleset,
  currentPosition,
  emptyExercise,
  setUp,
  type Exercise,
} from '../../../rules/practice/exercise.ts';
import { parsePieces } from '../../../rules/practice/position.ts';
import type { Seed } from '../../../rules/random.ts';
import { Brush } from './brush.ts';
import { readPasted, readQuery, type Opening } from './opening.ts';
import { PracticeRounds, type PracticeHost } from './practice-rounds.ts';
import type { Fault } from './faults.ts';

const FIRST_RULESET: RulesetName = 'modern';

/** The practice board's state, and what each of its tools does. A refusal changes only `fault`. */
export class Practice {
  readonly rounds: PracticeRounds;
  readonly brush: Brush;
  /** Why the last tool refused. */
  fault: Fault | null = null;
  /** The fumen or link that was opened last, and the index of its page that was. */
  opened: (Opening & { readonly page: number }) | null = null;

  constructor(private readonly host: PracticeHost) {
    this.rounds = new PracticeRounds(host, emptyExercise(FIRST_RULESET, randomSeed()));
    this.brush = new Brush(this.rounds);
  }

  private get ruleset(): RulesetName {
    return this.rounds.exercise.ruleset;
  }

  openAddress(search: string): void {
    if (this.open(readQuery(search, FIRST_RULESET), 0)) this.rounds.begin(this.rounds.exercise);
  }

  openPasted(text: string): boolean {
    return this.open(readPasted(text, this.ruleset), 0);
  }

  /** Goes round from the last page to the first. */
  turnPage(by: 1 | -1): void {
    if (!this.opened) return;
    const { pages, page } = this.opened;
    this.open({ ruleset: this.ruleset, pages }, (page + by + pages.length) % pages.length);
  }

  setQueue(text: string): boolean {
    const pieces = parsePieces(text);
    if ('fault' in pieces) return this.apply(pieces);
    const position = { ...currentPosition(this.rounds.exercise), ...pieces };
    return this.apply(setUp(this.ruleset, randomSeed(), position));
  }

  setRuleset(ruleset: RulesetName): void {
    this.apply(changeRuleset(this.rounds.exercise, ruleset));
  }

  addGarbage(rows: number): void {
    this.apply(addGarbage(this.rounds.exercise, rows));
  }

  clear(): void {
    this.opened = null;
    this.apply(emptyExercise(this.ruleset, randomSeed()));
  }

  toggleGravity(): void {
    this.rounds.hasGravity = !this.rounds.hasGravity;
    this.host.requestUpdate();
  }

  refuse(fault: Fault): false {
    this.fault = fault;
    this.host.requestUpdate();
    return false;
  }

  dismissFault(): void {
    this.fault = null;
    this.host.requestUpdate();
  }

  private open(opening: Opening | Fault, page: number): boolean {
    if ('fault' in opening) return this.refuse(opening);
    const position = opening.pages[page];
    if (!position || !this.apply(setUp(opening.ruleset, randomSeed(), position))) return false;
    this.opened = { ...opening, page };
    return true;
  }

  private apply(outcome: Exercise | Fault): boolean {
    if ('fault' in outcome) return this.refuse(outcome);
    this.fault = null;
    this.rounds.change(outcome);
    return true;
  }
}

function randomSeed(): Seed {
  const [a = 0, b = 0, c = 0, d = 0] = crypto.getRandomValues(new Uint32Array(4));
  return [a, b, c, d];
}
