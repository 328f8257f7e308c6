import { holeOf } from '../../rules/field/dealer.ts';
import { HANDICAP } from '../../rules/round/mode.ts';
import type { Seed } from '../../rules/random.ts';
import type { Player } from './player.ts';

/** Decides whom each attack hits, and how hard. */
export class Attacks {
  /** By attacker: the rival picked, and the one hit last. */
  private readonly targets = new Map<Player, Player>();
  private readonly lastVictims = new Map<Player, Player>();
  /** By victim: hundredths of a row that a handicap has left over. */
  private readonly fractions = new Map<Player, number>();
  private penalties = 0;

  constructor(
    private readonly players: readonly Player[],
    private readonly seed: Seed,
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

  /** The picked rival, or else the next living one in turn. */
  nextVictim(attacker: Player): Player | null {
    const after = (this.lastVictims.get(attacker) ?? attacker).seat + 1;
    const inTurn = [...this.players.slice(after), ...this.players.slice(0, after)];
    const victim =
      this.targetOf(attacker) ?? inTurn.find((rival) => rival !== attacker && !rival.field.ending);
    if (victim) this.lastVictims.set(attacker, victim);
    return victim ?? null;
  }

  /** The rows that a victim receives of those that were sent. */
  scale(victim: Player, rows: number): number {
    const hundredths = rows * victim.field.setup.handicap + (this.fractions.get(victim) ?? 0);
    this.fractions.set(victim, hundredths % HANDICAP.none);
    return Math.floor(hundredths / HANDICAP.none);
  }

  /** `frame` is the round's, not the attacker's: the victim gets the whole warning at any ping. */
  queue(attacker: Player, victim: Player, rows: number, frame: number): void {
    const { ruleset } = victim.field.setup;
    const hole = holeOf(this.seed, ruleset, this.penalties++);
    victim.receive({ rows, due: frame + ruleset.warning, sender: attacker.seat, hole });
  }
}
