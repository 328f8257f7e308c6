import axe from 'axe-core';
import type { Page, Viewport } from 'puppeteer-core';
import type { Check } from './tourist.ts';

/** Runs in the page. */
function findLayoutFaults(): string[] {
  const all = (root): Element[] =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? all(element.shadowRoot) : []),
    ]);
  const parentOf = (element) => element.parentElement ?? element.getRootNode().host;
  const isWithin = (element, test) =>
    element && (test(element) || isWithin(parentOf(element), test));
  const isList = (element) =>
    /auto/.test(getComputedStyle(element).overflowY + getComputedStyle(element).overflowX);
  const isCutSideways = (element) => element.scrollWidth > element.clientWidth + 1;
  const isDesktop = innerWidth >= 1280;
  const isTv = innerWidth === 960 && innerHeight === 540;
  // A remote cannot scroll, but a dialog's list of controls follows its focus.
  const mustFit = (list) =>
    isDesktop || (isTv && !isWithin(list, (each) => each.matches('dialog')));
  const faults = performance
    .getEntriesByType('resource')
    .filter(({ name }) => !name.startsWith(location.origin) || /\.(woff2?|[ot]tf)/.test(name))
    .map(({ name }) => name);
  if (document.fonts.size > 0) faults.push('a font is loaded');

  // What drops in, or glides to a new place, is measured where it comes to rest.
  const isArriving = ({ effect }) =>
    effect.getTiming().fill === 'backwards' || effect.target.localName === 'rt-tv-tile';
  for (const { shadowRoot } of all(document.body)) {
    for (const animation of shadowRoot?.getAnimations() ?? [])
      if (isArriving(animation)) animation.finish();
  }

  for (const element of all(document.body)) {
    const name = `${element.localName}.${element.className} in ${parentOf(element)?.localName}`;
    if (element.matches('canvas, svg, table, img')) faults.push(`${name} is forbidden`);
    if (
      element.matches('i, option, .reader-only, .window, .window *') ||
      isWithin(element, (outer) => outer.matches('rt-backdrop, #effects'))
    )
      continue;
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    if (width === 0) continue;
    const isOffScreen = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    if (isOffScreen && !isWithin(parentOf(element), isList))
      faults.push(`${name} is off the screen`);
    const overflows = element.scrollHeight > element.clientHeight + 1 || isCutSideways(element);
    if (
      overflows &&
      (isList(element)
        ? mustFit(element)
        : element.matches('.panel, .side, rt-key-help, button:not(.seat)'))
    )
      faults.push(`${name} overflows`);
    const isSignWord = element.matches('.sign > rt-text');
    if (isSignWord && getComputedStyle(element).opacity !== '0' && isCutSideways(element))
      faults.push(`${name} is cut`);
    const mayScrollSideways = isWithin(element, ({ localName }) => localName === 'rt-listed-rooms');
    if (isList(element) && isCutSideways(element) && !mayScrollSideways)
      faults.push(`${name} scrolls sideways`);
    if (
      element.localName === 'rt-board' &&
      !Number.isInteger(
        Number.parseFloat(getComputedStyle(element).width) / Reflect.get(element, 'board').width,
      )
    )
      faults.push('cells are not whole');
    if (
      element.matches('select, textarea, input:read-write') &&
      Number.parseFloat(getComputedStyle(element).fontSize) < 16
    )
      faults.push(`${name} has text so small that a phone zooms in on it`);
    if (element.hasAttribute('data-own') && isDesktop && height < 0.8 * innerHeight)
      faults.push('the own board is small');
    const isPlayedByHand =
      innerWidth === 360 &&
      element.matches('[data-own]:not([data-piece=""])') &&
      parentOf(element).localName === 'rt-field' &&
      isWithin(
        element,
        (each) => each.matches('rt-room') && each.membership.room.phase === 'running',
      );
    if (isPlayedByHand && height < 0.7 * innerHeight) faults.push('the own board is small');
  }
  return faults.slice(0, 3);
}

export const faultsOfLayout: Check = (page) => page.evaluate(findLayoutFaults);

export const faultsOfAccess: Check = async (page) => {
  if (!(await page.evaluate('Boolean(window.axe)'))) await page.evaluate(axe.source);
  const { violations } = (await page.evaluate(
    `axe.run({ preload: false, resultTypes: ['violations'] })`,
  )) as axe.AxeResults;
  return violations.map(({ id, nodes }) => `${id} at ${nodes[0].html.slice(0, 90)}`);
};

const labelled = (label: string, faults: string[]) => faults.map((fault) => `${label}: ${fault}`);

export const allOf =
  (...checks: Check[]): Check =>
  async (page, screen) => {
    const faults = [];
    for (const check of checks) faults.push(...(await check(page, screen)));
    return faults;
  };

export const inBothThemes = (check: Check): Check =>
  allOf(
    ...['dark', 'light'].map((theme): Check => async (page, screen) => {
      await page.evaluate(`document.documentElement.dataset.theme = '${theme}'`);
      return labelled(theme, await check(page, screen));
    }),
  );

/** Resizes the page, and checks it once it has settled. */
export const atSize =
  (viewport: Viewport, check: Check): Check =>
  async (page: Page, screen) => {
    await page.setViewport(viewport);
    await page.evaluate(`(async () => {
      while (innerWidth !== ${viewport.width}) await new Promise(requestAnimationFrame);
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    })()`);
    return labelled(`${viewport.width}×${viewport.height}`, await check(page, screen));
  };

/** Leaves the page unpainted meanwhile. With no graphics card, 4K costs more than any check. */
export const unpainted =
  (check: Check): Check =>
  async (page, screen) => {
    await page.evaluate(`document.documentElement.style.opacity = '0'`);
    const faults = await check(page, screen);
    await page.evaluate(`document.documentElement.style.opacity = ''`);
    return faults;
  };
