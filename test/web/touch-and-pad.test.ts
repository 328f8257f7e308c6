import { expect } from 'chai';
import { DEFAULT_PAD } from '../../web/input/bindings.ts';
import { Devices } from '../../web/input/devices.ts';
import { Gesture } from '../../web/input/gestures.ts';
import { LocalPlayer } from '../../web/input/local-player.ts';
import {
  all,
  button,
  click,
  find,
  inPlay,
  newRoom,
  nextFrame,
  openApp,
  own,
  playSolo,
  see,
  settings,
  until,
  updateSettings,
} from './app.ts';
import { pad, plugInPad, press } from './pad.ts';

describe('a gesture', () => {
  /** Each point is x and y in cells, and the time in ms. */
  function read(...points: number[][]) {
    const [start, ...rest] = points.map(([x, y, at]) => ({ x, y, at }));
    const gesture = new Gesture(start, 'turnRight');
    return [
      ...rest.flatMap((point) => gesture.move(point)),
      ...gesture.lift(rest.at(-1) ?? start),
    ].join(' ');
  }
  const table: [string, number[][], string][] = [
    [
      'a tap turns',
      [
        [5, 5, 0],
        [5.1, 5, 80],
      ],
      'turnRight',
    ],
    [
      'a long press does nothing',
      [
        [5, 5, 0],
        [5, 5, 900],
      ],
      '',
    ],
    [
      'a drag moves cell by cell, and back',
      [
        [5, 5, 0],
        [7.2, 5, 200],
        [5.9, 5, 400],
      ],
      'right right left',
    ],
    [
      'a slow drag down lowers',
      [
        [5, 5, 0],
        [5, 6.1, 200],
        [5, 7.2, 400],
      ],
      'softDrop softDrop',
    ],
    [
      'a slanted flick down never shifts',
      [
        [5, 5, 0],
        [6.2, 6.5, 30],
        [7.4, 8, 60],
      ],
      'softDrop softDrop softDrop hardDrop',
    ],
    [
      'a flick up holds',
      [
        [5, 5, 0],
        [5, 2, 50],
      ],
      'hold',
    ],
  ];
  for (const [name, points, controls] of table)
    it(name, () => expect(read(...points)).to.equal(controls));
});

describe('a touch screen', () => {
  const realMatchMedia = matchMedia;
  beforeEach(
    () =>
      (window.matchMedia = (query) => realMatchMedia(query.replace('(pointer: coarse)', 'all'))),
  );
  afterEach(() => (window.matchMedia = realMatchMedia));
  const finger = (target: EventTarget, type: string, pointerId: number, clientX = 500) =>
    target.dispatchEvent(
      new PointerEvent(`pointer${type}`, {
        pointerId,
        clientX,
        clientY: 200,
        bubbles: true,
        composed: true,
      }),
    );

  it('follows two fingers at once', async () => {
    await playSolo('ruleset=modern');
    await until(() => customElements.get('rt-touch'));
    const [stage, { x }] = [await find('rt-stage'), own()];
    finger(stage, 'down', 1);
    finger(stage, 'down', 2);
    finger(stage, 'move', 1, 430);
    finger(stage, 'up', 2);
    finger(stage, 'up', 1, 430);
    await nextFrame();
    expect([own().x < x, own().rotation]).to.eql([true, 1]);
  });

  it('repeats a held button while another is tapped', async () => {
    updateSettings({ touchStyle: 'buttons' });
    await playSolo('ruleset=modern');
    finger(await button('Move left'), 'down', 1);
    for (const type of ['down', 'up']) finger(await button('Hard drop'), type, 2);
    await until(() => own().pieces === 1 && own().x === 0);
  });

  it('has a strip for the paddle', async () => {
    openApp(`/${newRoom()}/alice?mode=pontrix&bot=1`);
    await inPlay();
    const paddle = await find('.paddle.own');
    const { top } = paddle.getBoundingClientRect();
    finger(await button('Paddle down'), 'down', 1);
    await until(() => paddle.getBoundingClientRect().top > top + 40);
  });
});

describe('a gamepad', () => {
  beforeEach(plugInPad);

  it('plays for the local player whom it is assigned to, by their own bindings', async () => {
    const pads = [pad, { ...pad, index: 1 }];
    navigator.getGamepads = () => pads as unknown as Gamepad[];
    const heard = [];
    const players = [DEFAULT_PAD, { ...DEFAULT_PAD, turnRight: [], hold: ['Button1'] }].map(
      (bindings, index) => {
        const player = new LocalPlayer(
          () => ({ ...settings(), pad: bindings }),
          (device) => device === `pad ${index}`,
        );
        player.receiver = {
          isPlaying: true,
          press: (_, control) => heard.push([index, control]),
          release: () => heard.push([index, 'up']),
        };
        return player;
      },
    );
    const running = new AbortController();
    new Devices(players, { toggleMute() {}, noteGesture() {}, notePads() {} }).start(
      running.signal,
    );
    await press(1);
    running.abort();
    expect(heard).to.eql([
      [0, 'turnRight'],
      [1, 'hold'],
      [0, 'up'],
      [1, 'up'],
    ]);
  });

  it('counts the press with which it shows itself, however short', async () => {
    await playSolo();
    const { x } = own();
    pad.buttons[14].pressed = true;
    dispatchEvent(new Event('gamepadconnected'));
    pad.buttons[14].pressed = false;
    await until(() => own().x === x - 1);
  });

  it('never hard-drops on a diagonal', async () => {
    await playSolo();
    await press(12, 15);
    expect(own().pieces).to.equal(0);
    await press(12);
    expect(own().pieces).to.equal(1);
  });

  it('neither restarts nor resumes a paused round from behind the settings', async () => {
    const [BACK, START, UP] = [8, 9, 12];
    await playSolo();
    await press(UP);
    await press(START);
    await click('Settings');
    await button('Done');
    await press(BACK);
    await press(START);
    await click('Done');
    await click('Resume');
    await inPlay();
    expect(own().pieces).to.equal(1);
  });

  it('removes one player for two quick presses on a seat’s ×, and the next for a later one', async () => {
    const A = 0;
    const seats = () => all('[aria-label^=Remove]');
    openApp(`/${newRoom()}/host?mode=party`);
    for (const count of [1, 2, 3]) {
      await click('Add bot');
      await until(() => seats().length === count);
    }
    let clicks = 0;
    const running = new AbortController();
    addEventListener('click', () => clicks++, { signal: running.signal });
    const stoppedAt = performance.now();
    performance.now = () => stoppedAt;
    try {
      seats()[0].focus();
      await press(A);
      await until(() => seats().length === 2);
      await press(A);
      expect(clicks).to.equal(1);
      performance.now = () => stoppedAt + 600;
      seats()[0].focus();
      await press(A);
      await until(() => seats().length === 1);
    } finally {
      Reflect.deleteProperty(performance, 'now');
      running.abort();
    }
  });

  it('mutes and unmutes, in the menu as in a round', async () => {
    updateSettings({ pad: { ...DEFAULT_PAD, mute: ['Button10'] } });
    openApp('/');
    await press(10);
    expect(settings().muted).to.equal(true);
    await click('Play');
    await inPlay();
    await press(10);
    expect(settings().muted).to.equal(false);
  });

  it('works the settings, and is rebound there', async () => {
    openApp('/');
    await click('Settings');
    (await find('[aria-label=Colours]')).focus();
    await press(12);
    await press(15);
    expect(settings().theme).to.equal('dark');
    await click('Gamepad');
    await click('Add to Mute');
    await press(10);
    await see(/Mute L3/);
    await press(1);
    await until(() => !document.querySelector('rt-app')!.shadowRoot!.querySelector('rt-settings'));
  });
});
