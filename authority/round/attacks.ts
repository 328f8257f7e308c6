import { holeOf } from '../../rules/field/dealer.ts';
import type { FieldEvent } from '../../rules/field/events.ts';
import type { AttackRule } from '../../rules/field/setup.ts';
import { isShielded } from '../../rules/field/top-out.ts';
import type { Seed } from '../../rules/random.ts';
import type { Player } from './player.ts';

/** Rows are scaled in hundredths, and what is left of one carries over to its victim's next. */
const WHOLE_ROW = 100;

/** Hears of rows just before they are queued. */
export type OnAttack = (attacker: Player, victim: Player, rows: number) => void;

export function areRivals(player: Player, other: Player): boolean {
  const { team } = player.field.setup;
  return other !== player && (team === null || team !== other.field.setup.team);
}

/** The size of each attack, in hundredths. What an edge adds for the lines goes with the first. */
function attacksIn(events: readonly FieldEvent[], { perLine }: AttackRule): number[] {
  const sizes: number[] = [];
  let extra = 0;
  for (const event of events) {
    if (event.kind === 'attack') sizes.push(event.rows * WHOLE_ROW);
    else if (event.kind === 'clear') extra += event.rows.length * perLine;
  }
  if (extra > 0) sizes[0] = (sizes[0] ?? 0) + extra;
  return sizes;
}

/**
 * Decides whom each attack hits, and how hard. A `frame` is the round's, not the attacker's: the
 * victim gets the whole warning at any ping.
 */
export class Attacks {
  /** By attacker: the rival picked, and the one hit last. */
  private readonly targets = new Map<Player, Player>();
  private readonly lastVictims = new Map<Player, Player>();
  private readonly fractions = new Map<Player, number>();
  private penalties = 0;

  constructor(
    private readonly players: readonly Player[],
    private readonly seed: Seed,
    private readonly onAttack: OnAttack,
  ) {}

  aim(attacker: Player, target: Player | null): void {
    if (target) this.targets.set(attacker, target);
    else this.targets.delete(attacker);
  }

  /** The rival that the attacker has picked, for as long as that one lives. */
  targetOf(attacker: Player): Player | null {
    const target = this.targets.get(attacker);
    return target && !target.field.ending ? target : null;
  }

  /** Sends what one step of a field has earned. Rows with nobody to go to are lost. */
  follow(attacker: Player, events: readonly FieldEvent[], frame: number): void {
    const { attacks } = attacker.field.setup;
    if (!attacks) return;
    for (const earned of attacksIn(events, attacks)) {
      const victim = this.nextVictim(attacker, frame);
      if (!victim) return;
      const sent = ((earned * attacks.strength) / 100) * this.shareBetween(attacker, victim);
      this.send(attacker, victim, sent, frame);
    }
  }

  /** The row that a goal in Pon-Trix costs. */
  sendGoal(scorer: Player, keeper: Player, frame: number): void {
    if (!keeper.field.ending) this.send(scorer, keeper, WHOLE_ROW, frame);
  }

  /** The picked rival, or else the next one in turn who can be attacked. */
  private nextVictim(attacker: Player, frame: number): Player | undefined {
    const after = (this.lastVictims.get(attacker) ?? attacker).seat + 1;
    const inTurn = [...this.players.slice(after), ...this.players.slice(0, after)];
    const target = this.targets.get(attacker);
    const victim = (target ? [target, ...inTurn] : inTurn).find(
      (rival) =>
        areRivals(attacker, rival) &&
        !rival.field.ending &&
        !isShielded(rival.field.setup, rival.field, frame),
    );
    if (victim) this.lastVictims.set(attacker, victim);
    return victim;
  }

  /** A team that outnumbers its victim's sends no more than one of the victim's size would. */
  private shareBetween(attacker: Player, victim: Player): number {
    const sizeOf = (player: Player): number =>
      this.players.filter((other) => !areRivals(player, other) && !other.field.ending).length;
    return Math.min(1, sizeOf(victim) / sizeOf(attacker));
  }

  private send(attacker: Player, victim: Player, hundredths: number, frame: number): void {
    const { ruleset, handicap } = victim.field.setup;
    const taken = Math.round((hundredths * handicap) / 100) + (this.fractions.get(victim) ?? 0);
    this.fractions.set(victim, taken % WHOLE_ROW);
    const rows = Math.floor(taken / WHOLE_ROW);
    if (rows === 0) return;
    this.onAttack(attacker, victim, rows);
    const hole = holeOf(this.seed, ruleset, this.penalties++);
    victim.receive({ rows, due: frame + ruleset.warning, sender: attacker.seat, hole });
  }
}
