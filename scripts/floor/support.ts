// What MDN's data says of the floor.
import type { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { createRequire } from 'node:module';
import { FLOOR } from './browsers';

export const MDN: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** A feature's name, as a developer would search for it, and its entry if MDN has one. */
export type Use = [name: string, feature: Identifier | undefined];

const order = (version: string): number => {
  const [major, minor = 0] = version.replace('≤', '').split('.').map(Number);
  return major * 100 + minor;
};

/** The floor's browsers that lack a feature. One that knows it only by a prefix needs that among `prefixes`. */
export function lacking(feature: Identifier | undefined, prefixes: string[] = []): string[] {
  return Object.entries(FLOOR)
    .filter(([browser, version]) => {
      const ways = feature?.__compat?.support[browser as keyof typeof FLOOR];
      const works = (way: SimpleSupportStatement): boolean =>
        !way.flags &&
        !way.alternative_name &&
        (!way.prefix || prefixes.includes(way.prefix)) &&
        order(String(way.version_added)) <= order(version) &&
        !(way.version_removed && order(way.version_removed) <= order(version));
      return ways && ![ways].flat().some(works);
    })
    .map(([browser, version]) => `${browser} ${version}`);
}

/** Each feature past the floor, with the browsers that lack it. */
export type Offences = Map<string, string[]>;

export const offencesOf = (uses: Use[], prefixes?: string[]): Offences =>
  new Map(
    uses
      .map(([name, feature]) => [name, lacking(feature, prefixes)] as const)
      .filter(([, who]) => who.length),
  );
