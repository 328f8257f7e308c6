// What to press for each thing that a round lets a player do.

import { msg } from '@lit/localize';
import type { Setup } from '../../../rules/field/setup.ts';
import type { Mode } from '../../../rules/round/mode.ts';
import type { Control } from '../../input/bindings.ts';
import type { ControlSettings } from '../../input/local-player.ts';

const CONTROLS = {
  move: ['left', 'right'],
  turn: ['turnRight', 'turnLeft'],
  flip: ['turnHalf'],
  lower: ['softDrop'],
  drop: ['hardDrop'],
  hold: ['hold'],
  paddle: ['paddleUp', 'paddleDown'],
  target: ['nextTarget'],
  restart: ['restart'],
  pause: ['pause'],
} as const satisfies Record<string, readonly Control[]>;

export type Hint = keyof typeof CONTROLS;

export function controlsFor(hint: Hint): readonly Control[] {
  return CONTROLS[hint];
}

export function hintsFor(mode: Mode, { ruleset, paddle, attacks, idle }: Setup): Hint[] {
  const { restartsAtWill, targeting } = mode;
  const applies: Partial<Record<Hint, boolean>> = {
    flip: ruleset.kicks,
    hold: ruleset.hold,
    paddle,
    // An idle rule comes with edges, and where those are automatic nobody picks a target.
    target: targeting && attacks !== null && idle === null,
    restart: restartsAtWill,
  };
  return (Object.keys(CONTROLS) as Hint[]).filter((hint) => applies[hint] ?? true);
}

/** Empty for what a finger cannot do, or what needs no telling. */
export function touchCapsFor(hint: Hint, style: ControlSettings['touchStyle']): string[] {
  const caps: Partial<Record<Hint, string[]>> = {
    ...(style === 'buttons'
      ? { move: ['◀', '▶'], turn: ['↺', '↻'], drop: ['⤓'] }
      : {
          move: [msg('Drag', { desc: 'A gesture on a touch screen' })],
          turn: [msg('Tap', { desc: 'A gesture on a touch screen' })],
          drop: [msg('Flick ↓')],
          hold: [msg('Flick ↑')],
        }),
    paddle: ['▲', '▼'],
    target: [msg('Tap a rival')],
    pause: ['≡'],
  };
  return caps[hint] ?? [];
}

export function nameHint(hint: Hint, mode?: Mode): string {
  // A duel cannot be paused, and its pause key opens the room's menu.
  if (hint === 'pause' && mode && !mode.hostMayPause) {
    return msg('menu', { desc: 'What a key does' });
  }
  return {
    move: msg('move', { desc: 'What a key does' }),
    turn: msg('turn', { desc: 'What a key does' }),
    flip: msg('flip', { desc: 'What a key does: half a turn' }),
    lower: msg('lower', { desc: 'What a key does: a soft drop' }),
    drop: msg('drop', { desc: 'What a key does: a hard drop' }),
    hold: msg('hold', { desc: 'What a key does: keeps the piece for later' }),
    paddle: msg('paddle', { desc: 'What a key does: moves the paddle' }),
    target: msg('target', { desc: 'What a key does: picks whom to attack' }),
    restart: msg('restart', { desc: 'What a key does' }),
    pause: msg('pause', { desc: 'What a key does' }),
  }[hint];
}
