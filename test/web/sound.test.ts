import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { Mixer } from '../../web/app/effects/sound/mixer.ts';
import { Music } from '../../web/app/effects/sound/music.ts';
import { Soundtrack } from '../../web/app/effects/sound/soundtrack.ts';
import { playTune } from '../../web/app/effects/sound/synth.ts';
import type { Tension } from '../../web/app/effects/sound/tension.ts';
import { TUNES, tunesOf, type SoundName } from '../../web/app/effects/sound/tunes.ts';
import { button, click, inPlay, newRoom, nextFrame, openApp, script, until } from './app.ts';

const RATE = 16_000;
/** A limiter starts closed, and would make the first sound seem quieter than it is. */
const SETTLED_SECONDS = 0.5;
const FULL = { muted: false, volume: 100, musicVolume: 100 };

async function render(seconds: number, play: (mixer: Mixer) => void, volumes = FULL) {
  const context = new OfflineAudioContext(1, seconds * RATE, RATE);
  const mixer = new Mixer(context);
  mixer.follow(volumes);
  play(mixer);
  return (await context.startRendering()).getChannelData(0);
}

const peakOf = (samples: Float32Array) =>
  samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
const energyOf = (samples: Float32Array) => samples.reduce((sum, each) => sum + each ** 2, 0);
const effect =
  (name: SoundName, amount = 0) =>
  ({ effects }: Mixer) =>
    tunesOf(name, amount).forEach((tune) => playTune(effects, tune, SETTLED_SECONDS));
const song = (tension: Tension, seconds: number) => (mixer: Mixer) => {
  const music = new Music(mixer.music);
  for (let now = 0; now < seconds; now += 0.05) music.playOn(1, tension, now);
};

/** The tempo at whose bar the onsets in a recording repeat best. */
function tempoOf(samples: Float32Array): number {
  const hop = RATE / 200;
  const levels = Array.from({ length: samples.length / hop }, (_, index) =>
    peakOf(samples.subarray(Math.max(0, index - 3) * hop, (index + 1) * hop)),
  );
  const onsets = levels.map((level, index) => Math.max(0, level - (levels[index - 1] ?? 0)));
  const fit = (tempo: number) =>
    onsets.reduce(
      (sum, each, at) => sum + each * (onsets[at + Math.round(48_000 / tempo)] ?? 0),
      0,
    );
  return Array.from({ length: 66 }, (_, index) => 110 + index).sort((a, b) => fit(b) - fit(a))[0];
}

describe('as it is rendered,', () => {
  it('every effect is audible, and over within a second', async () => {
    for (const name of Object.keys(TUNES) as SoundName[]) {
      const samples = await render(2, effect(name));
      expect(peakOf(samples), name).to.be.within(0.01, 0.5);
      expect(peakOf(samples.slice(1.5 * RATE)), name).to.equal(0);
    }
  });

  it('each further row makes an attack bigger', async () => {
    for (const name of ['attack', 'warning', 'penalty'] as const) {
      const sizes = [1, 2, 4, 7, 10].map(async (rows) =>
        energyOf(await render(1.5, effect(name, rows))),
      );
      const energies = await Promise.all(sizes);
      energies
        .slice(1)
        .forEach((each, index) => expect(each, name).to.be.above(1.3 * energies[index]));
    }
  });

  for (const [tension, tempo] of [
    ['calm', 120],
    ['tense', 138],
    ['critical', 162],
  ] as const) {
    it(`${tension} music has ${tempo} beats a minute`, async () => {
      const samples = await render(8, song(tension, 8));
      expect(tempoOf(samples)).to.be.closeTo(tempo, 1);
      expect(peakOf(samples)).to.be.within(0.1, 0.5);
    });
  }

  it('everything at once does not clip', async () => {
    const samples = await render(1, (mixer) => {
      song('critical', 1)(mixer);
      for (const name of Object.keys(TUNES) as SoundName[]) effect(name, 10)(mixer);
    });
    expect(peakOf(samples)).to.be.within(0.5, 1);
  });

  it('music and effects each follow their own volume', async () => {
    const areHeard = (volumes: object) =>
      Promise.all(
        [song('calm', 1), effect('drop')].map(
          async (play) => peakOf(await render(1, play, { ...FULL, ...volumes })) > 0,
        ),
      );
    expect(await areHeard({ volume: 0 })).to.eql([true, false]);
    expect(await areHeard({ musicVolume: 0 })).to.eql([false, true]);
    expect(await areHeard({ muted: true })).to.eql([false, false]);
  });

  it('music stops when it is left alone, and makes up for nothing afterwards', async () => {
    const samples = await render(4, (mixer) => {
      const music = new Music(mixer.music);
      for (const now of [0, 3]) music.playOn(1, 'critical', now);
    });
    expect(peakOf(samples.slice(RATE, 3 * RATE))).to.be.below(1e-4);
    expect(peakOf(samples.slice(3 * RATE))).to.be.above(0.01);
  });
});

describe('in a room,', () => {
  const [{ playOn }, { play }] = [Music.prototype, Soundtrack.prototype];
  let [musicTicks, played] = [0, [] as string[]];
  beforeEach(() => {
    [musicTicks, played] = [0, []];
    Music.prototype.playOn = function (...given) {
      musicTicks++;
      playOn.apply(this, given);
    };
    Soundtrack.prototype.play = function (...given) {
      played.push(given[0]);
      play.apply(this, given);
    };
  });
  after(() => ([Music.prototype.playOn, Soundtrack.prototype.play] = [playOn, play]));

  async function hasMusic(): Promise<boolean> {
    const [before, start] = [musicTicks, performance.now()];
    await until(() => musicTicks > before || performance.now() > start + 300);
    await nextFrame();
    return musicTicks > before;
  }

  it('a player hears an arrival, music until a TV comes, and their win', async () => {
    const room = newRoom();
    openApp(`/${room}/alice?mode=party`);
    await button('Add bot');
    await sendKeys({ press: 'q' });
    await until(() => !Reflect.get(document.querySelector('rt-app')!, 'store').state.isSoundLocked);
    const bob = await script(room, 'bob');
    bob.send('room:start');
    await click('Start');
    await inPlay();
    await until(hasMusic);
    await script(room, 'screen', { watch: true, tv: true });
    await until(async () => !(await hasMusic()));
    bob.send('game:resign');
    await until(() => played.includes('win'));
    expect(played.filter((name) => /join|win|lose/.test(name))).to.eql(['join', 'win']);
  });

  it('the TV plays the music, the knockout and a fanfare', async () => {
    const room = newRoom();
    const [ann, bob] = [await script(room, 'ann', { mode: 'party' }), await script(room, 'bob')];
    openApp(`/-/watch/${room}`);
    await sendKeys({ press: 'q' });
    bob.send('room:start');
    await until(() => ann.room.players[1].isReady);
    ann.send('room:start');
    await until(hasMusic);
    bob.send('game:resign');
    await until(() => played.includes('fanfare'));
    expect(played).to.include('out');
    expect(await hasMusic()).to.equal(false);
  });
});
