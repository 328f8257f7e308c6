import { msg } from '@lit/localize';
import type { MatchChoice } from '../../../../rules/round/match/match.ts';
import type { EndRule, Mode } from '../../../../rules/round/mode.ts';
import type { RoomState } from '../../../../signalling/protocol/events.ts';
import { nameMatch } from '../plan-words.ts';

/** A whole evening in one press. */
export interface Preset {
  /** Its button's `data-action`. */
  readonly action: string;
  readonly name: string;
  readonly line: string;
  readonly choices: {
    readonly match: MatchChoice | null;
    readonly together: boolean;
    readonly autoEdge: boolean;
    readonly rule?: EndRule;
  };
}

const PLAIN = { match: null, together: false, autoEdge: false };

const presets = (): readonly Preset[] => [
  { action: 'single-round', name: msg('Single round'), line: msg('One at a time'), choices: PLAIN },
  {
    action: 'family-night',
    name: msg('Family night'),
    line: msg('Six games, fair odds'),
    choices: { ...PLAIN, match: { kind: 'cup', rounds: 6, mix: true }, autoEdge: true },
  },
  {
    action: 'together',
    name: msg('Together'),
    line: msg('All against a boss'),
    choices: { ...PLAIN, together: true },
  },
  {
    action: 'tournament',
    name: msg('Tournament'),
    line: msg('Duels, to a final'),
    // Duels of two minutes each would keep the others waiting for too long.
    choices: { ...PLAIN, match: { kind: 'bracket', wins: 2 }, rule: 'survival' },
  },
  {
    action: 'first-to-5',
    name: msg('First to 5'),
    line: msg('Five wins take it'),
    choices: { ...PLAIN, match: { kind: 'firstTo', wins: 5 } },
  },
];

export function presetsFor({ matches, teams }: Mode): Preset[] {
  return presets().filter(
    ({ choices: { match, together } }) =>
      (!match || matches.includes(match.kind)) && (teams || !together),
  );
}

/** The preset that a room is playing, even if a detail has been changed that its name allows. */
export function presetOf(room: RoomState): Preset | undefined {
  const chosen = room.match && nameMatch(room.match);
  return presets().find(
    ({ choices: { match, together, autoEdge } }) =>
      together === room.together &&
      (room.autoEdge || !autoEdge) &&
      (match && nameMatch(match)) === chosen,
  );
}

export function namePlan(room: RoomState): string {
  return presetOf(room)?.name ?? (room.match ? nameMatch(room.match) : msg('Single round'));
}
