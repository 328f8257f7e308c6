import { isStop } from '../../../../rules/field/events.ts';
import type { Clear } from '../../../../rules/field/events.ts';
import { EventCursor, type RoundEvent } from '../../../../signalling/netcode/event-log.ts';
import {
  isPlayedHere,
  type ClockView,
  type RoundView,
} from '../../../../signalling/netcode/round-view.ts';
import type { SoundName } from './tunes.ts';

type Sound = readonly [name: SoundName, semitonesUp?: number];

/** A combo raises the pitch by a semitone a step, up to an octave. */
const HIGHEST_PITCH = 12;

/** Sounds a round: its countdown, its ball, and what happens on the fields played here. */
export class RoundSounds {
  private readonly cursor = new EventCursor();
  /** The second of the countdown that was last called, or 0 outside one. */
  private called = 0;

  constructor(private readonly play: (...sound: Sound) => void) {}

  /** Call it with each new view. */
  hear(view: RoundView): void {
    const { clock, events, number } = view;
    this.countDown(clock);
    for (const { seat, event } of this.cursor.take(events, number)) {
      const sound = seat === null || isPlayedHere(view, seat) ? soundOf(event) : null;
      if (sound) this.play(...sound);
    }
  }

  private countDown(clock: ClockView): void {
    const second = clock.state === 'countdown' ? clock.secondsLeft : 0;
    if (second > 0 && second !== this.called) this.play('count');
    else if (clock.state === 'running' && this.called > 0) this.play('go');
    this.called = second;
  }
}

function soundOf(event: RoundEvent['event']): Sound | null {
  switch (event.kind) {
    case 'lock':
      return [event.dropped === null ? 'lock' : 'drop'];
    case 'clear':
      return [clearSoundOf(event), Math.min(event.combo, HIGHEST_PITCH)];
    case 'end':
      return event.reason === 'goal' || isStop(event.reason) ? null : ['out'];
    case 'knockout':
      return ['out'];
    case 'return':
      return ['go'];
    case 'hit':
      return ['paddle'];
    case 'fall':
    case 'attack':
      return null;
    case 'move':
    case 'turn':
    case 'hold':
    case 'warning':
    case 'penalty':
    case 'level':
    case 'danger':
    case 'goal':
    case 'burst':
      return [event.kind];
  }
}

function clearSoundOf({ perfect, spin, rows }: Clear): SoundName {
  if (perfect) return 'perfect';
  if (spin !== 'none') return 'spin';
  return rows.length === 4 ? 'quad' : 'clear';
}
