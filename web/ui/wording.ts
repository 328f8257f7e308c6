// What the screens call each choice.

import { msg, str } from '@lit/localize';
import { FRAMES_PER_SECOND } from '../../rules/frame.ts';
import type { CustomRules } from '../../rules/round/custom.ts';
import type { RoundSettings } from '../../rules/round/settings.ts';
import type { GoalName } from '../../rules/round/goal.ts';
import type { EndRule, ModeName } from '../../rules/round/mode.ts';
import type { RulesetName } from '../../rules/field/ruleset.ts';
import type { Option } from './controls.ts';
import { formatList, formatNumber, formatPercent, plural } from './intl.ts';

interface Wording {
  readonly name: string;
  readonly line: string;
}

/** Worded each time that it is read, and so in the language then in use. */
function wording(words: () => readonly [name: string, line: string]): Wording {
  return {
    get name() {
      return words()[0];
    },
    get line() {
      return words()[1];
    },
  };
}

export const MODE_WORDS: Readonly<Record<ModeName | 'ten', Wording>> = {
  solo: wording(() => [msg('Solo'), msg('Just you and the stack.')]),
  versus: wording(() => [msg('Versus'), msg('Clear lines to bury a rival.')]),
  pontrix: wording(() => [msg('Pon-Trix'), msg('A duel, with Pong on top.')]),
  party: wording(() => [msg('Party'), msg('Up to 16, and a TV to watch.')]),
  ten: wording(() => [
    msg('Ten by Ten'),
    msg('Fit the pieces at your own pace. Fill rows and columns to clear them.'),
  ]),
};

export const RULESET_WORDS: Readonly<Record<RulesetName, Wording>> = {
  classic: wording(() => [
    msg('Classic'),
    msg('The original Red Tetris rules: steady speed, and penalty rows that stay.'),
  ]),
  modern: wording(() => [
    msg('Modern'),
    msg('Hold, kicks, T-spins and combos. Garbage can be cancelled and dug out.'),
  ]),
  retro: wording(() => [
    msg('Retro'),
    msg('Random pieces, stiff turns and rising speed, as in 1989.'),
  ]),
  simple: wording(() => [
    msg('Simple'),
    msg('A roomy 12×24 board, brisk and plain: 50 points a line.'),
  ]),
  league: wording(() => [
    msg('League'),
    msg('For keen players: every piece spins, combos multiply, chains surge.'),
  ]),
};

/** `League`, or `Custom League`. */
export function nameRules({ ruleset, custom }: Pick<RoundSettings, 'ruleset' | 'custom'>): string {
  const { name } = RULESET_WORDS[ruleset];
  return custom ? msg(str`Custom ${name}`, { desc: 'A ruleset with changes' }) : name;
}

/** `4 wide, no hold, gravity 200%`. */
export function describeCustom({ width, previews, hold, gravity, attack }: CustomRules): string {
  const changes = [
    width !== undefined && msg(str`${width} wide`),
    previews === 0 && msg('no previews'),
    !!previews &&
      plural(previews, {
        one: msg(str`${previews} preview`),
        other: msg(str`${previews} previews`),
      }),
    hold !== undefined &&
      (hold
        ? msg('hold', { id: 'with-hold', desc: 'In a list of rules: hold is allowed' })
        : msg('no hold')),
    gravity !== undefined && msg(str`gravity ${formatPercent(gravity)}`),
    attack !== undefined && msg(str`attack ${formatPercent(attack)}`),
  ];
  return formatList(
    changes.filter((change) => change !== false),
    'commas',
  );
}

export const RULE_WORDS: Readonly<Record<EndRule, Wording>> = {
  survival: wording(() => [msg('Last standing'), msg('The last one standing wins.')]),
  score: wording(() => [msg('Best score'), msg('When all are out, the best score wins.')]),
  knockouts: wording(() => [
    msg('Knockouts'),
    msg('Two minutes, and nobody sits out. Most points win.'),
  ]),
  race: wording(() => [msg('Race'), msg('No attacks. The first to clear 20 lines wins.')]),
};

export const GOAL_WORDS: Readonly<Record<GoalName, Wording>> = {
  endless: wording(() => [msg('Endless'), msg('Last as long as you can.')]),
  marathon: wording(() => [msg('Marathon'), msg('Score high in 150 lines.')]),
  sprint: wording(() => [msg('Sprint'), msg('40 lines against the clock.')]),
  ultra: wording(() => [msg('Ultra'), msg('Score high in two minutes.')]),
  dig: wording(() => [msg('Dig'), msg('Race through 18 garbage rows.')]),
};

export function botLevels(): Option<number>[] {
  const names = [msg('Sleepy'), msg('Casual'), msg('Keen'), msg('Sharp'), msg('Ruthless')];
  return names.map((name, index) => [index + 1, `${index + 1} · ${name}`]);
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
  return formatNumber((count * FRAMES_PER_SECOND) / Math.max(FRAMES_PER_SECOND, frames), 2);
}

export function perMinute(count: number, frames: number): string {
  return formatNumber((count * 60 * FRAMES_PER_SECOND) / Math.max(FRAMES_PER_SECOND, frames), 1);
}
