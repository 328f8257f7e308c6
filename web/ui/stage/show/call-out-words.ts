import { msg, str } from '@lit/localize';
import type { Clear } from '../../../../rules/field/events.ts';
import type { RoundEvent } from '../../../../signalling/netcode/event-log.ts';
import type { Seat } from '../seat.ts';

export interface CallOut {
  readonly text: string;
  readonly importance: 'small' | 'medium' | 'large';
  /** As a CSS value. */
  readonly colour: string;
}

const LONG_COMBO = 4;

function callOut(text: string, importance: CallOut['importance'], paint: string): CallOut {
  return { text, importance, colour: `var(--sprite-${paint})` };
}

/** What to shout about a seat's latest events and credits. Everyday ones get nothing. */
export function callOutsFor(seat: Seat, events: readonly RoundEvent[]): CallOut[] {
  const cancelled = events.reduce(
    (sum, { event }) => sum + (event.kind === 'cancel' ? event.rows : 0),
    0,
  );
  const [clear] = events.flatMap(({ event }) => (event.kind === 'clear' ? event : [])).reverse();
  const hasKnockedOut = events.some((entry) => seat.credits.includes(entry));
  const hasRisen = events.some(({ event }) => event.kind === 'level');
  return [
    hasKnockedOut && callOut(msg('Knockout!'), 'large', 'red'),
    ...(clear ? callOutsOfClear(clear) : []),
    cancelled > 0 &&
      callOut(
        msg(str`Block ×${cancelled}`, { desc: 'A call-out: so many incoming rows were cancelled' }),
        'medium',
        'blue',
      ),
    hasRisen && callOut(msg(str`Level ${seat.field.level}`), 'small', 'white'),
  ].filter((each) => each !== false);
}

function callOutsOfClear({ rows, type, spin, combo, surge, perfect }: Clear): (CallOut | false)[] {
  const isSpin = spin !== 'none';
  const size = [
    undefined,
    isSpin ? msg('Single', { desc: 'A clear of one line' }) : undefined,
    msg('Double', { desc: 'A clear of two lines' }),
    msg('Triple', { desc: 'A clear of three lines' }),
    msg('Quad', { desc: 'A clear of four lines' }),
  ][rows.length];
  return [
    perfect && callOut(msg('All clear!'), 'large', 'yellow'),
    spin === 'mini' && callOut(msg('Mini', { desc: 'A lesser spin' }), 'small', 'white'),
    isSpin && {
      text: msg(str`${type}-spin`),
      importance: spin === 'full' && rows.length > 0 ? 'large' : 'small',
      colour: 'var(--player-14)',
    },
    size !== undefined &&
      (rows.length === 4
        ? callOut(size, 'large', 'yellow')
        : callOut(size, spin === 'full' || rows.length === 3 ? 'medium' : 'small', 'white')),
    combo > 0 &&
      callOut(msg(str`Combo ×${combo}`), combo < LONG_COMBO ? 'small' : 'medium', 'pink'),
    surge > 0 && callOut(msg(str`Surge ×${surge}`), 'medium', 'red'),
  ];
}
