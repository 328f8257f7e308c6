import { expect } from 'chai';
import { PadReader } from '../../web/input/pad-reader.ts';
import { click, openApp, own, playSolo, settings, until } from './app.ts';
import { announcePads } from './pad.ts';
import { focusedElement } from '../../web/ui/focus.ts';

const HAT = 9;
const CENTRE = 9 / 7;
const [UP, RIGHT, DOWN] = [-1, -3 / 7, 1 / 7];

const padWith = (axes: number[], down: number[] = [], mapping = '') =>
  ({
    index: 0,
    mapping,
    axes,
    buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) })),
  }) as unknown as Gamepad;
const withHat = (value: number, down?: number[]) =>
  padWith([0, 0, 0, -1, -1, 0, 0, 0, 0, 0].with(HAT, value), down);

/** What is down in each state of a pad, a third of a second after the one before. */
function read(...states: Gamepad[]): string[] {
  const reader = new PadReader(states[0], 0);
  return states.map((state, step) => reader.read(state, step * 333).join(' '));
}

describe('a pad without the standard mapping', () => {
  it('has its hat read as a D-pad, all the way round', () => {
    const steps = [CENTRE, -1, -0.714, -0.429, -0.143, 0.143, 0.429, 0.714, 1, 3.286];
    expect(read(...steps.map((value) => withHat(value)))).to.eql([
      '',
      'Button12',
      'Button12 Button15',
      'Button15',
      'Button15 Button13',
      'Button13',
      'Button13 Button14',
      'Button14',
      'Button14 Button12',
      '',
    ]);
  });

  it('keeps its own thirteenth button apart from the hat', () => {
    expect(read(withHat(CENTRE, [11, 12]))).to.eql(['Button11 Extra12']);
  });

  it('has a hat on its last two axes, unless they move as a stick does', () => {
    const ends = [
      [0, 0],
      [-1, 0],
      [0, 1],
      [0.3, 0],
      [-1, 0],
    ];
    expect(read(...ends.map((end) => padWith([0, 0, 0, 0, ...end])))).to.eql([
      '',
      'Button14',
      'Button13',
      '',
      'Axis4-',
    ]);
  });

  it('holds nothing down with a trigger at rest', () => {
    const pulls = [-1, 0, 1, 0, -1];
    expect(read(...pulls.map((pull) => padWith([0, 0, pull])))).to.eql(['', '', 'Axis2+', '', '']);
  });

  it('gets back a stick that was held as it was plugged in', () => {
    const leans = [-1, 0, 0, -1];
    expect(read(...leans.map((lean) => padWith([0, 0, lean])))).to.eql(['', '', '', 'Axis2-']);
  });

  it('is the only kind that is guessed at', () => {
    expect(read(padWith([0, 0, 0, -1, 0, 1], [12], 'standard'))).to.eql(['Button12 Axis3- Axis5+']);
  });

  describe('in the page', () => {
    async function hold(...states: Gamepad[]): Promise<void> {
      for (const state of [withHat(CENTRE), ...states, withHat(CENTRE)]) {
        // Chromium 87 gives a list like this one.
        navigator.getGamepads = () => ({ 0: state, 1: null, length: 2 }) as unknown as Gamepad[];
        await announcePads();
      }
    }

    it('plays with its hat', async () => {
      await playSolo();
      const { x } = own();
      await hold(withHat(RIGHT));
      expect(own().x).to.be.above(x);
      await hold(withHat(UP));
      expect(own().pieces).to.equal(1);
    });

    it('works the menus with its hat, and binds that and its buttons', async () => {
      openApp('/');
      await click('Settings');
      await click('Gamepad');
      const before = focusedElement();
      await hold(withHat(DOWN));
      await until(() => focusedElement() !== before);
      for (const state of [withHat(UP), withHat(CENTRE, [13])]) {
        await click('Add to Mute');
        await hold(state);
      }
      expect(settings().pad.mute).to.eql(['Button12', 'Extra13']);
    });
  });
});
