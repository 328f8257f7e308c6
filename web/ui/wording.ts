// What the screens call each choice.

import { FRAMES_PER_SECOND } from '../../rules/frame.ts';
import type { CustomRules } from '../../rules/round/custom.ts';
import type { RoundSettings } from '../../rules/round/settings.ts';
import type { GoalName } from '../../rules/round/goal.ts';
import type { EndRule, ModeName } from '../../rules/round/mode.ts';
import type { RulesetName } from '../../rules/field/ruleset.ts';
import type { Option } from './controls.ts';

interface Wording {
  readonly name: string;
  readonly line: string;
}

export const MODE_WORDS: Readonly<Record<ModeName | 'ten', Wording>> = {
  solo: { name: 'Solo', line: 'Just you and the stack.' },
  versus: { name: 'Versus', line: 'Clear lines to bury a rival.' },
  pontrix: { name: 'Pon-Trix', line: 'A duel, with Pong on top.' },
  party: { name: 'Party', line: 'Up to 16, and a TV to watch.' },
  ten: {
    name: 'Ten by Ten',
    line: 'Fit the pieces at your own pace. Fill rows and columns to clear them.',
  },
};

export const RULESET_WORDS: Readonly<Record<RulesetName, Wording>> = {
  classic: {
    name: 'Classic',
    line: 'Steady speed, one preview, and penalty rows that never clear.',
  },
  modern: {
    name: 'Modern',
    line: 'Hold, kicks, T-spins and combos. Garbage can be cancelled and dug out.',
  },
  retro: { name: 'Retro', line: 'Random pieces, stiff turns and rising speed, as in 1989.' },
  simple: { name: 'Simple', line: 'A roomy 12×24 board, brisk and plain: 50 points a line.' },
  league: {
    name: 'League',
    line: 'For keen players: every piece spins, combos multiply, chains surge.',
  },
};

/** `League`, or `Custom League`. */
export function nameRules({ ruleset, custom }: Pick<RoundSettings, 'ruleset' | 'custom'>): string {
  return `${custom ? 'Custom ' : ''}${RULESET_WORDS[ruleset].name}`;
}

/** `4 wide, no hold, gravity 200%`. */
export function describeCustom({ width, previews, hold, gravity, attack }: CustomRules): string {
  return [
    width !== undefined && `${width} wide`,
    previews !== undefined && `${previews || 'no'} preview${previews === 1 ? '' : 's'}`,
    hold !== undefined && (hold ? 'hold' : 'no hold'),
    gravity !== undefined && `gravity ${gravity}%`,
    attack !== undefined && `attack ${attack}%`,
  ]
    .filter(Boolean)
    .join(', ');
}

export const RULE_WORDS: Readonly<Record<EndRule, Wording>> = {
  survival: { name: 'Last standing', line: 'The last one standing wins.' },
  score: { name: 'Best score', line: 'When all are out, the best score wins.' },
  knockouts: { name: 'Knockouts', line: 'Two minutes, and nobody sits out. Most points win.' },
  race: { name: 'Race', line: 'No attacks. The first to clear 20 lines wins.' },
};

export const GOAL_WORDS: Readonly<Record<GoalName, Wording>> = {
  endless: { name: 'Endless', line: 'Last as long as you can.' },
  marathon: { name: 'Marathon', line: 'Score high in 150 lines.' },
  sprint: { name: 'Sprint', line: '40 lines against the clock.' },
  ultra: { name: 'Ultra', line: 'Score high in two minutes.' },
  dig: { name: 'Dig', line: 'Race through 18 garbage rows.' },
};

export const BOT_LEVELS: readonly Option<number>[] = [
  'Sleepy',
  'Casual',
  'Keen',
  'Sharp',
  'Ruthless',
].map((name, index) => [index + 1, `${index + 1} · ${name}`]);

export function optionsOf<Key extends string>(
  keys: readonly Key[],
  words: Readonly<Record<Key, Wording>>,
): Option<Key>[] {
  return keys.map((key) => [key, words[key].name]);
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08FF\u200F\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

/** A name for use in plain text, where one that runs right to left must not reorder its neighbours. */
export function isolate(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** `1:05`, or with `exact`, `1:05.32`. */
export function clockText(ms: number, exact = false): string {
  const two = (number: number): string => String(Math.floor(number)).padStart(2, '0');
  const text = `${Math.floor(ms / 60_000)}:${two((ms / 1000) % 60)}`;
  return exact ? `${text}.${two((ms / 10) % 100)}` : text;
}

export function perSecond(count: number, frames: number): string {
  return ((count * FRAMES_PER_SECOND) / Math.max(FRAMES_PER_SECOND, frames)).toFixed(2);
}

export function perMinute(count: number, frames: number): string {
  return ((count * 60 * FRAMES_PER_SECOND) / Math.max(FRAMES_PER_SECOND, frames)).toFixed(1);
}
