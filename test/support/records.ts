import type { EndReason } from '../../rules/field/events.ts';
import { blankField } from '../../rules/field/field.ts';
import type { GoalName } from '../../rules/round/goal.ts';
import { MODES } from '../../rules/round/mode.ts';
import type { Driver, RoundRecord } from '../../rules/round/record.ts';
import { settingsFrom, setupFor } from '../../rules/round/settings.ts';

/** A made-up result, for filling a store. Its replay would not verify. */
export function soloRecord(name: string, score: number, choices = {}): RoundRecord {
  const defaults = {
    goal: 'endless' as GoalName,
    driver: 'page' as Driver,
    reason: 'topout' as EndReason,
    frames: 3600,
    pieces: 60,
    wasPaused: false,
  };
  const { goal, driver, reason, frames, pieces, wasPaused } = { ...defaults, ...choices };
  const settings = settingsFrom('solo', { goal });
  const field = {
    ...blankField(setupFor(settings)),
    score,
    pieces,
    frame: frames,
    ending: { reason, frame: frames },
  };
  const seats = [
    {
      name,
      displayName: name,
      colour: 0,
      face: 0,
      driver,
      place: 1,
      departure: null,
      journal: [],
      field,
    },
  ];
  return {
    settings,
    mode: MODES.solo,
    seed: [1, 2, 3, 4],
    seats,
    ball: [],
    winner: null,
    reason: 'topout',
    frames,
    wasPaused,
    endedLate: false,
  };
}

export function duelRecord(winner: string, loser: string, driver: Driver = 'page'): RoundRecord {
  const seats = [
    ...soloRecord(winner, 20).seats,
    { ...soloRecord(loser, 10, { driver }).seats[0], place: 2 },
  ];
  const settings = settingsFrom('versus');
  return { ...soloRecord(winner, 0), settings, mode: MODES.versus, seats, winner: 0 };
}
