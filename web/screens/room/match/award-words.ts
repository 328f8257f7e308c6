import { msg, str } from '@lit/localize';
import type { Award, DeedName, RecordName } from '../../../../rules/round/match/awards.ts';
import { formatNumber, plural } from '../../../ui/intl.ts';
import { clockText } from '../../../ui/wording.ts';

type Words = (figure: number) => readonly [title: string, reason: string];

const RECORD_WORDS: Readonly<Record<RecordName, Words>> = {
  knockouts: (count) => [msg('Knockout artist'), msg(str`Most knockouts: ${count}`)],
  attack: (count) => [msg('Heavy hitter'), msg(str`Most attack: ${count}`)],
  lines: (count) => [msg('Clean sweep'), msg(str`Most lines: ${count}`)],
  pace: (pace) => [msg('Quick hands'), msg(str`Fastest: ${formatNumber(pace, 2)} pieces/s`)],
  score: (score) => [msg('High scorer'), msg(str`Best score: ${score}`)],
  tidiness: (share) => [
    msg('Tidy stacker'),
    msg(str`Most lines a piece: ${formatNumber(share, 2)}`),
  ],
  falls: (count) => [msg('Never gave up'), msg(str`Most falls: ${count}`)],
  time: (ms) => [msg('Survivor'), msg(str`Longest in play: ${clockText(ms)}`)],
  patience: (seconds) => [
    msg('Deep thinker'),
    msg(str`Calmest: ${formatNumber(seconds, 1)} s a piece`),
  ],
};

const DEED_WORDS: Readonly<Record<DeedName, Words>> = {
  knockouts: (count) => [
    msg('Finisher'),
    plural(count, { one: msg(str`${count} knockout`), other: msg(str`${count} knockouts`) }),
  ],
  attack: (count) => [
    msg('Troublemaker'),
    plural(count, {
      one: msg(str`${count} row of attack`),
      other: msg(str`${count} rows of attack`),
    }),
  ],
  lines: (count) => [
    msg('Sweeper'),
    plural(count, {
      one: msg(str`${count} line cleared`),
      other: msg(str`${count} lines cleared`),
    }),
  ],
  pieces: (count) => [
    msg('Builder'),
    plural(count, {
      one: msg(str`${count} piece placed`),
      other: msg(str`${count} pieces placed`),
    }),
  ],
  rounds: (count) => [
    count > 0 ? msg('Good sport') : msg('In the wings'),
    plural(count, {
      one: msg(str`${count} round played`),
      other: msg(str`${count} rounds played`),
    }),
  ],
};

export function describeAward(award: Award): ReturnType<Words> {
  return (award.kind === 'record' ? RECORD_WORDS[award.name] : DEED_WORDS[award.name])(
    award.figure,
  );
}
