// The effects of a round, played on the real round screen from fields that are made by hand.

import { expect } from 'chai';
import type { Field } from '../../rules/field/field.ts';
import { MOST_EFFECTS } from '../../web/ui/stage/effects.ts';
import '../../web/ui/stage/show/show.ts';
import { after, fieldFrom, withPenalty } from '../support/pictures.ts';
import { all, find, nextFrame, playSolo, textOf, until } from './app.ts';
import { StagedRound } from './staged-round.ts';

const modern = { ruleset: 'modern' } as const;
const beforeQuad = (extras: Partial<Field> = {}) =>
  fieldFrom(`${'#########i '.repeat(4)} .#########`, modern, extras);
const drop = (field: Field) => after(field, 'hard_drop');
const rowsFrom = (sender: number, rows: number, due = 900) => ({ rows, due, sender, hole: 0 });
const centreOf = (element: Element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2] as const;
};

/** Every animation that a script starts. Each is held at its beginning, to be looked at. */
let started: Animation[] = [];
const { animate } = Element.prototype;
beforeEach(() => {
  started = [];
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    animation.pause();
    started.push(animation);
    return animation;
  };
});
afterEach(() => (Element.prototype.animate = animate));

const effectOf = ({ effect }: Animation) => effect as KeyframeEffect;
const startedOn = (selector: string) =>
  started.filter((animation) => effectOf(animation).target.matches(selector));

/** Puts the fields in place of a live round, and gives the way to play on. */
async function stage(...fields: Field[]) {
  await playSolo();
  const { source } = await find<HTMLElement & { source }>('rt-round');
  const show = source.show.bind(source);
  source.show = () => {};
  const round = new StagedRound(fields, {
    mode: fields.length > 2 ? 'party' : 'versus',
    rule: fields[0].setup.falls ? 'knockouts' : undefined,
  });
  show({ ...round.view, number: 9 });
  await until(() => all('[data-player=Ben]')[0] && all('[data-player]').length === fields.length);
  return async (seat: number, change: (field: Field) => Field) => {
    round.play(seat, change);
    show({ ...round.view, number: 9 });
    await nextFrame();
  };
}

describe('an attack', () => {
  it('flies from its sender to its victim’s meter, with its size and the sender’s colour', async () => {
    const play = await stage(...Array.from({ length: 3 }, () => fieldFrom('', modern)));
    await play(1, (field) => withPenalty(field, rowsFrom(2, 4)));
    const bolt = await find('.bolt');
    const [flight] = startedOn('.bolt');
    const [from, to] = ['Cy', 'Ben'].map((name) => all(`[data-player=${name}]`)[0]);
    const rows = to.shadowRoot.querySelector('.meter i');
    const yellow = 'rgb(255, 216, 58)';
    expect([textOf(bolt), getComputedStyle(bolt).backgroundColor]).to.eql(['4', yellow]);
    expect(getComputedStyle(rows).color).to.equal(yellow);
    const { left, right } = from.getBoundingClientRect();
    expect(centreOf(bolt)[0]).to.be.within(left - 1, right + 1);
    flight.currentTime = Number(effectOf(flight).getTiming().duration) * 0.8;
    const meter = rows.getBoundingClientRect();
    expect(bolt.getBoundingClientRect().right).to.be.closeTo(centreOf(rows)[0], 2);
    expect(centreOf(bolt)[1]).to.be.closeTo(meter.top, 2);
  });

  it('shows as a cancel when it is blocked, beside call-outs that are sized by importance', async () => {
    const own = beforeQuad({ difficultClears: 3, streak: 2, pending: [rowsFrom(1, 3)] });
    const play = await stage(own, fieldFrom('', modern));
    await play(0, drop);
    expect(textOf(await find('.cancel'))).to.equal('-3');
    const [quad, combo] = [await find('.plate.large'), await find('.plate.small')];
    expect(textOf(all('rt-call-outs')[0])).to.equal('B2B ×3 Quad Combo ×2 Block ×3');
    expect(quad.offsetHeight).to.be.above(combo.offsetHeight * 1.5);
    const board = all('[data-own]')[0].getBoundingClientRect();
    expect(all('rt-call-outs')[0].getBoundingClientRect().left).to.be.above(board.right);
  });

  it('that knocks a rival out is called out beside its sender’s board alone', async () => {
    const rules = { ...modern, mode: 'party', rule: 'knockouts' } as const;
    const hits = [{ rows: 4, sender: 0, frame: 0 }];
    const full = fieldFrom(`...iiii... ${'#########. '.repeat(20)}`, rules, { hits });
    const play = await stage(fieldFrom('', rules), full);
    await play(1, drop);
    await find('.plate.large');
    expect(all('rt-call-outs').map(textOf)).to.eql(['Knockout!', '']);
  });

  it('breaks or drops a call-out that would reach over a board', async () => {
    const play = await stage(beforeQuad({ difficultClears: 3, streak: 2 }), fieldFrom('', modern));
    const callOuts = await find('rt-call-outs');
    callOuts.style.width = '26px';
    await play(0, drop);
    await until(() => textOf(callOuts) === 'B2B ×3 Quad');
    expect(all('.plate').every((plate) => plate.scrollWidth <= 26)).to.equal(true);
  });

  it('shakes the phone when its rows enter, and turns the room red near the top', async () => {
    const buzzes = [];
    navigator.vibrate = (pattern) => buzzes.push(pattern) > 0;
    const tall = fieldFrom('#......... '.repeat(14), modern, { pending: [rowsFrom(1, 2, 0)] });
    const play = await stage(tall, tall);
    await play(1, drop);
    expect([buzzes, all('.alarm.on')]).to.eql([[], []]);
    await play(0, drop);
    expect([buzzes, all('.alarm.on').length]).to.eql([[60], 1]);
  });
});

describe('the effects', () => {
  /** Twenty quads on the own board, each answered by an attack. */
  async function storm() {
    const play = await stage(beforeQuad(), fieldFrom('', modern));
    const began = performance.now();
    for (let pieces = 0; pieces < 20; pieces++) {
      await play(0, () => drop(beforeQuad({ pieces })));
      await play(0, (field) => withPenalty({ ...field, warnings: pieces }, rowsFrom(1, 2, pieces)));
    }
    return performance.now() - began;
  }

  it('are capped, flash at most three times a second, and move only transform and opacity', async () => {
    const seconds = (await storm()) / 1000;
    const flashes = startedOn('.flash').length / 4;
    expect(flashes).to.be.within(1, Math.ceil(3 * seconds));
    expect(startedOn('.shard').length).to.be.above(2 * MOST_EFFECTS);
    expect(all('.shard').length).to.be.within(1, MOST_EFFECTS);
    expect(all('.bolt, .tail, .ring').length).to.be.within(1, MOST_EFFECTS);
    const keys = started.flatMap((each) => effectOf(each).getKeyframes().flatMap(Object.keys));
    const timing = ['offset', 'computedOffset', 'easing', 'composite'];
    expect([...new Set(keys)].filter((key) => !timing.includes(key))).to.have.members([
      'transform',
      'opacity',
    ]);
  });

  it('stay under the place where the piece will land, however far they reach', async () => {
    const play = await stage(beforeQuad(), fieldFrom('', modern));
    await play(0, drop);
    await play(0, (field) => withPenalty(field, rowsFrom(1, 2)));
    const [bolt, flash, ghost] = [
      await find('.bolt'),
      await find('.flash'),
      await find('#ghost i'),
    ];
    const topAt = (x: number, y: number, root: DocumentOrShadowRoot = document): Element => {
      const element = root.elementFromPoint(x, y);
      const inner = element.shadowRoot?.elementFromPoint(x, y);
      return inner && inner !== element && element.shadowRoot.contains(inner)
        ? topAt(x, y, element.shadowRoot)
        : element;
    };
    ghost.style.pointerEvents = 'auto';
    const [x, y] = centreOf(ghost);
    // Each effect is blown up until it reaches the ghost, and a place where it does show.
    for (const [effect, shownAt] of [
      [bolt, [4, y]],
      [flash, [x, y - 200]],
    ] as const) {
      effect.replaceChildren();
      effect.style.cssText += 'pointer-events:auto;transform:scale(300)!important';
      expect([topAt(x, y) === ghost, topAt(...shownAt) === effect]).to.eql([true, true]);
    }
  });

  it('play no backlog in a tab that is back from the background', async () => {
    const play = await stage(beforeQuad(), fieldFrom('', modern));
    const now = performance.now();
    performance.now = () => now;
    try {
      document.dispatchEvent(new Event('visibilitychange'));
      await play(0, drop);
      await play(1, (field) => withPenalty(field, rowsFrom(0, 4)));
      await until(() => /Lines 4/.test(textOf(all('rt-field')[0])));
      expect(started).to.eql([]);
    } finally {
      Reflect.deleteProperty(performance, 'now');
    }
    await until(() => performance.now() > now + 250);
    await play(0, () => drop(beforeQuad({ pieces: 5 })));
    await find('.shard');
  });
});
