import type { ServerMessage } from '../../../../signalling/protocol/events.ts';
import type { RoundResult } from '../../../../signalling/protocol/result.ts';
import { hasTv, isAtScreen, isBroadcast } from '../../store/roles.ts';
import type { RoundSource } from '../../store/round-source.ts';
import { membershipOf, type Membership } from '../../store/state.ts';
import type { Store } from '../../store/store.ts';
import { Mixer } from './mixer.ts';
import { Music } from './music.ts';
import { RoundSounds } from './round-sounds.ts';
import { Standby } from './standby.ts';
import { playTune } from './synth.ts';
import { tensionOf } from './tension.ts';
import { tunesOf, type SoundName } from './tunes.ts';

const MUSIC_TICK_MS = 50;
const SAMPLE_SECONDS = 1.7;
/** The verdict sounds as the screen gives it: after the last blow, and against rivals after its cause. */
const VERDICT_DELAY_MS = { alone: 500, rivals: 2000 };

/** Decides what this page plays, of all that happens in its room and on its screen. */
export class Soundtrack {
  private readonly mixer: Mixer;
  private readonly standby: Standby;
  /** On the context's clock. */
  private musicEndsAt = 0;
  private verdictTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly context: AudioContext,
    private readonly store: Store,
    signal: AbortSignal,
  ) {
    this.mixer = new Mixer(context);
    this.standby = new Standby(context, signal);
    const followVolume = (): void => this.mixer.follow(store.state.settings);
    const followLock = (): void =>
      store.dispatch({ type: 'set', to: { isSoundLocked: this.standby.isLocked } });
    store.watch(({ settings }) => settings, followVolume, signal);
    store.listen((message) => this.read(message), signal);
    context.addEventListener('statechange', followLock, { signal });
    followVolume();
    followLock();
  }

  private get membership(): Membership | null {
    return membershipOf(this.store.state);
  }

  private isAudible(channel: 'volume' | 'musicVolume'): boolean {
    const { settings } = this.store.state;
    return !settings.muted && settings[channel] > 0;
  }

  play(name: SoundName, amount = 0): void {
    if (!this.isAudible('volume') || !this.standby.rouse()) return;
    for (const tune of tunesOf(name, amount)) playTune(this.mixer.effects, tune);
  }

  /** A moment of it, for someone who sets its volume while none is playing. */
  sampleMusic(): void {
    const now = this.context.currentTime;
    if (!this.isAudible('musicVolume') || now < this.musicEndsAt || !this.standby.rouse()) return;
    const music = new Music(this.mixer.music);
    this.musicEndsAt = now + SAMPLE_SECONDS;
    for (let at = now; at < this.musicEndsAt; at += MUSIC_TICK_MS / 1000)
      music.playOn(1, 'calm', at);
  }

  hear(source: RoundSource, signal: AbortSignal): void {
    const sounds = new RoundSounds((name, amount) => this.play(name, amount));
    const follow = (): void => {
      const { membership } = this;
      // With no room it is a replay, which has no seat of its own, or the practice board.
      const isWhole = membership ? isBroadcast(membership) : source.players.length === 0;
      if (source.view) sounds.hear(source.view, isWhole ? 'everyone' : 'players');
    };
    source.subscribe(follow, signal);
    follow();
    if (source === this.membership?.source) this.accompany(source, signal);
  }

  private accompany(source: RoundSource, signal: AbortSignal): void {
    const music = new Music(this.mixer.music);
    const tick = (): void => {
      const { view } = source;
      if (view?.clock.state === 'running' && this.isMusicWanted() && this.standby.rouse()) {
        music.playOn(view.number, tensionOf(view));
        this.musicEndsAt = this.context.currentTime + SAMPLE_SECONDS;
      }
    };
    const timer = setInterval(tick, MUSIC_TICK_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
  }

  /** Two devices in one room would not keep time with each other, so a TV plays for all. */
  private isMusicWanted(): boolean {
    const { membership } = this;
    if (membership?.room.phase !== 'running' || document.hidden) return false;
    const { room, playerId } = membership;
    const isTv = room.watchers.some((watcher) => watcher.id === playerId && watcher.isTv);
    return this.isAudible('musicVolume') && (isTv || !hasTv(room));
  }

  private read({ event, data }: ServerMessage): void {
    if (event === 'room:player_joined' && this.membership) this.play('join');
    if (event === 'game:started') clearTimeout(this.verdictTimer);
    if (event === 'game:finished') {
      const delayMs = VERDICT_DELAY_MS[data.standings.length === 1 ? 'alone' : 'rivals'];
      this.verdictTimer = setTimeout(() => this.playVerdict(data), delayMs);
    }
  }

  private playVerdict({ standings, reason, winnerPlayerIds }: RoundResult): void {
    const { membership } = this;
    if (!membership?.room.result) return;
    if (isBroadcast(membership)) return this.play(winnerPlayerIds.length > 0 ? 'fanfare' : 'lose');
    if (!standings.some(({ playerId }) => isAtScreen(membership, playerId))) return;
    const hasWon =
      standings.length === 1
        ? reason === 'goal' || this.store.state.isNewBest
        : winnerPlayerIds.some((id) => isAtScreen(membership, id));
    this.play(hasWon ? 'win' : 'lose');
  }
}
