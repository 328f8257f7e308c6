import type { Field } from '../../rules/field/field.ts';
import { settingsFrom, resolveRules, type RoundSettings } from '../../rules/round/settings.ts';
import { EventLog } from '../../signalling/netcode/event-log.ts';
import type { RoundView } from '../../signalling/netcode/round-view.ts';
import { eventsOf } from '../support/pictures.ts';

const NAMES = ['Ann', 'Ben', 'Cy', 'Di'];

/** A running round whose fields a test sets. Each seat's colour is its number. */
export class StagedRound {
  frame = 600;
  readonly names = [...NAMES];
  private readonly log = new EventLog();

  constructor(
    readonly fields: Field[],
    private readonly choices: Partial<RoundSettings> = {},
    private readonly ownSeat: number | null = 0,
  ) {}

  /** Also logs what the engine reported on the way to the new field. */
  play(seat: number, change: (field: Field) => Field): void {
    this.fields[seat] = change(this.fields[seat]);
    this.log.add(seat, eventsOf(this.fields[seat]));
  }

  get view(): RoundView {
    const { fields, choices, ownSeat, frame } = this;
    const settings = settingsFrom(choices.mode ?? 'versus', { ruleset: 'modern', ...choices });
    return {
      number: 1,
      settings,
      rules: resolveRules(settings),
      seats: fields.map((field, seat) => {
        const name = NAMES[seat] ?? `Guest${seat}`;
        const displayName = this.names[seat] ?? name;
        return { id: name, name, displayName, face: 0, colour: seat, setup: field.setup, field };
      }),
      ownSeat,
      own: ownSeat === null ? null : fields[ownSeat],
      clock: { state: 'running' },
      frame,
      pong: null,
      events: this.log.recent,
      corrections: 0,
    };
  }
}
