import { isStop } from '../../../../rules/field/events.ts';
import type { Clear } from '../../../../rules/field/events.ts';
import { FRAMES_PER_SECOND } from '../../../../rules/frame.ts';
import { EventCursor, type RoundEvent } from '../../../../signalling/netcode/event-log.ts';
import {
  isPlayedHere,
  type ClockView,
  type RoundView,
} from '../../../../signalling/netcode/round-view.ts';
import type { SoundName } from './tunes.ts';

type Sound = readonly [name: SoundName, amount?: number];

/** Whose fields are heard, beside those that are played here: nobody's, or everyone's big moments. */
export type Earshot = 'players' | 'everyone';

const BIG_MOMENTS = new Set<RoundEvent['event']['kind']>(['clear', 'warning', 'knockout', 'end']);
/** Two views that lie further apart have a hidden tab between them, or a replay's seek. */
const LONGEST_GAP_FRAMES = 2 * FRAMES_PER_SECOND;
const MOST_SOUNDS_AT_ONCE = 4;

/** Sounds a round: its countdown, its ball, and what happens on its fields. */
export class RoundSounds {
  private readonly cursor = new EventCursor();
  private last: RoundView | null = null;
  /** The second of the countdown that was last called, or 0 outside one. */
  private called = 0;

  constructor(private readonly play: (...sound: Sound) => void) {}

  /** Call it with each new view. */
  hear(view: RoundView, earshot: Earshot): void {
    const last = this.last ?? view;
    this.last = view;
    const fresh = this.cursor.read(view.events, view.number);
    if (Math.abs(view.frame - last.frame) > LONGEST_GAP_FRAMES) {
      this.called = 0;
      return;
    }
    this.countDown(view.clock);
    // Two of a kind at one moment would only be louder.
    const sounds = new Map<SoundName, number>();
    for (const { seat, event } of fresh) {
      const isNear = seat === null || isPlayedHere(view, seat);
      if (!isNear && !(earshot === 'everyone' && BIG_MOMENTS.has(event.kind))) continue;
      const [name, amount = 0] = soundOf(event, isNear) ?? [];
      if (name) sounds.set(name, Math.max(amount, sounds.get(name) ?? 0));
    }
    for (const sound of [...sounds].slice(-MOST_SOUNDS_AT_ONCE)) this.play(...sound);
  }

  private countDown(clock: ClockView): void {
    const second = clock.state === 'countdown' ? clock.secondsLeft : 0;
    if (second > 0 && second !== this.called) this.play('count');
    else if (clock.state === 'running' && this.called > 0) this.play('go');
    this.called = second;
  }
}

function soundOf(event: RoundEvent['event'], isNear: boolean): Sound | null {
  switch (event.kind) {
    case 'lock':
      return [event.dropped === null ? 'lock' : 'drop'];
    case 'clear':
      return [clearSoundOf(event), event.combo];
    case 'end':
      return event.reason === 'goal' || isStop(event.reason) ? null : ['out'];
    case 'knockout':
      return ['out'];
    case 'return':
      return ['go'];
    case 'hit':
      return ['paddle'];
    case 'attack':
      return ['attack', event.rows];
    case 'warning':
      // From afar, an attack is known only by its arrival.
      return [isNear ? 'warning' : 'attack', event.rows];
    case 'penalty':
      return ['penalty', event.rows];
    case 'fall':
    case 'cancel':
      return null;
    case 'move':
    case 'turn':
    case 'hold':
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
