import { msg, str } from '@lit/localize';
import { css, html, type TemplateResult } from 'lit';
import type { EndReason } from '../../../rules/field/events.ts';
import { withParts } from '../intl.ts';
import { face, nameOf } from '../person.ts';
import { pixels } from '../pixel-text.ts';
import { fitted, widthOf } from './scales.ts';
import type { Seat } from './seat.ts';
import { recoveryOf } from './timing.ts';

export const signStyles = css`
  .sign {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    justify-items: center;
    overflow: hidden;
    color: var(--sprite-white);
    background: #0b0607a8;
  }
  .sign > rt-text {
    justify-self: stretch;
    justify-content: center;
    padding: calc(var(--cell) * 0.6) 0;
    background: var(--sprite-tile);
    box-shadow: 0 0 0 var(--rim) var(--player);
    /* A board too narrow for the word in its smallest type is only dimmed. */
    opacity: calc(var(--cells) * var(--columns) - var(--word) + 2);
  }
  .by {
    --scale: var(--by-9);
    display: grid;
    justify-items: center;
    gap: 0.2em;
    margin-top: calc(var(--cell) / 2);
    font-size: max(9px, var(--cell) * min(0.8, var(--columns) / 8));
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
  }
`;

/** Over a board that cannot be played: why not, or how soon it can again. */
export function signOver(seat: Seat): TemplateResult | '' {
  const sign = (text: string, line: unknown = ''): TemplateResult =>
    html`<div
      class="sign"
      .style=${`${fitted(text, seat.field.board.width * 0.85, 4)}--word:${widthOf(text)}`}
    >
      ${pixels(text)}${line}
    </div>`;
  const word = wordFor(seat);
  if (word) return sign(word);
  const seconds = recoveryOf(seat);
  if (typeof seconds !== 'number') return '';
  const { knockedOutBy: by } = seat;
  const cause = by
    ? withParts((name) => msg(str`Knocked out by ${name}`), html`${face(by)}${nameOf(by)}`)
    : msg('Back soon');
  return sign(`${seconds}`, html`<span class="by">${cause}</span>`);
}

/** A best score stands after the board has ended, so its owner has not lost while it leads. */
function endingOf({ field: { ending }, referee, isAhead }: Seat): EndReason | undefined {
  const reason = ending?.reason;
  const hasFallen = reason === 'topout' || reason === 'resigned';
  return hasFallen && isAhead && referee.standsAfterTopOut ? 'goal' : reason;
}

function wordFor(seat: Seat): string | null {
  switch (endingOf(seat) ?? seat.stall) {
    case 'topout':
    case 'resigned':
    case 'timeout':
      return msg('Out', { id: 'sign-out', desc: 'A short sign: this player has lost' });
    case 'left':
      return msg('Left', { id: 'sign-left', desc: 'A short sign: this player has gone' });
    case 'goal':
      return msg('Done', { id: 'sign-done', desc: 'A short sign: the goal is reached' });
    case 'time':
      return msg('Time');
    case 'early':
      return msg('Stop', { id: 'sign-stop', desc: 'A short sign: the round was ended' });
    case 'held':
      return msg('Held', { desc: 'A short sign: the board waits for the connection' });
    case 'waiting':
      return msg('Wait', {
        id: 'sign-wait',
        desc: 'A short sign: waiting for this player’s connection',
      });
    case 'warned':
    case undefined:
      return null;
  }
}
