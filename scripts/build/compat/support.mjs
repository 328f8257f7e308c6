import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** MDN's tables of which browser has had which feature since when. */
export const MDN = require('@mdn/browser-compat-data');

/** The oldest browsers that play, under MDN's names. `web/boot/boot.ts` turns away older ones. */
const OLDEST = { chrome: 87, safari: 15, safari_ios: 15, firefox: 102 };

export const ESBUILD_TARGET = Object.entries(OLDEST).map(
  ([browser, version]) => `${browser.replace('safari_ios', 'ios')}${version}`,
);

/** MDN writes `false` for never, and "≤79" for some time before 79. */
const versionOf = (text) => Number.parseFloat(String(text).replace('≤', ''));

function has(feature, browser, version) {
  return [feature.__compat.support[browser] ?? []]
    .flat()
    .some(
      (span) =>
        !span.flags &&
        !span.prefix &&
        !span.alternative_name &&
        versionOf(span.version_added) <= version &&
        !(versionOf(span.version_removed) <= version),
    );
}

/** Those of the oldest browsers that lack one of MDN's features. None lacks what MDN doesn't list. */
export function lacking(feature) {
  if (!feature?.__compat) return [];
  return Object.entries(OLDEST)
    .filter(([browser, version]) => !has(feature, browser, version))
    .map(([browser, version]) => `${MDN.browsers[browser].name} ${version}`);
}

/** Whether today's Chrome has it. What it lacks can't have slipped in, as the tests run there. */
export function hasShipped(feature) {
  return feature?.__compat !== undefined && has(feature, 'chrome', Infinity);
}

/** A sentence for each use, `{ name, feature, where }`, that one of the oldest browsers lacks. */
export function faultsOf(uses, allowed) {
  const faults = uses
    .filter(({ name, feature }) => !allowed.has(name) && lacking(feature).length > 0)
    .map(({ name, feature, where }) => {
      const excerpt = where.replace(/\s+/g, ' ').slice(0, 70);
      return `${name} is not in ${lacking(feature).join(', ')}: ${excerpt}`;
    });
  return [...new Set(faults)];
}
