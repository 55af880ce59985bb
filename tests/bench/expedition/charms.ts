// What each of the 64 charms gains, alone, in fights that `suggest` came to.
import { simulate } from '../../../src/lib/battle/rules/engine';
import { suggest } from '../../../src/lib/expedition/bot';
import { foesOf, HEXAGRAMS, newRun, RULES, setupOf, TRIGRAMS } from '../../../src/lib/expedition/rules';
import { playOn } from '../../fixtures/expedition-players';
import { printTable } from '../report';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** One fight from each seed's run. The seeds take days 3 to 10 in turn, and a run that ends sooner gives none. */
export const positionsOf = (seeds) =>
  seeds
    .map((seed) =>
      playOn(newRun(seed), suggest, ({ day, phase }) => phase === 'fight' && day === 3 + (seed % 8)),
    )
    .filter(({ over }) => !over);

/** The percentage of its health that the camp keeps, less the foe's. The foe has no charms. */
export function marginOf(run, trigrams = []) {
  const setup = setupOf({ ...run, trigrams }, { ...foesOf(run)[run.foe], charms: [] });
  const healthOf = ({ kind }) => setup.ruleset.kinds.find(({ id }) => id === kind).figures.health;
  const [own, theirs] = simulate(setup).health.map(
    (left, side) =>
      left / setup.placements.reduce((sum, unit) => sum + (unit.side === side ? healthOf(unit) : 0), 0),
  );
  return 100 * (own - theirs);
}

export function gainsOf(positions) {
  const bare = mean(positions.map((run) => marginOf(run)));
  return HEXAGRAMS.map(({ below, above }) => ({
    below,
    above,
    gain: mean(positions.map((run) => marginOf(run, [below, above]))) - bare,
  }));
}

export function charmTargets(seeds) {
  const positions = positionsOf(seeds);
  const gains = gainsOf(positions);
  const gainOf = (test) => mean(gains.filter(test).map(({ gain }) => gain));
  console.log(`\nPoints of margin that each charm of ${RULES.id} gains, over ${positions.length} fights`);
  printTable(
    ['Below \\ above', ...TRIGRAMS],
    TRIGRAMS.map((below) => [
      below,
      ...TRIGRAMS.map((above) =>
        gainOf((charm) => charm.below === below && charm.above === above).toFixed(1),
      ),
    ]),
  );
  const all = gainOf(() => true);
  const least = Math.min(...gains.map(({ gain }) => gain));
  return [
    ...['below', 'above'].map((half) => {
      const ratios = TRIGRAMS.map((trigram) => gainOf((charm) => charm[half] === trigram) / all);
      return {
        target: `Each trigram ${half} gains from half to twice the mean, ${all.toFixed(1)} points`,
        measured: `×${Math.min(...ratios).toFixed(2)} to ×${Math.max(...ratios).toFixed(2)}`,
        holds: ratios.every((ratio) => ratio >= 0.5 && ratio <= 2),
      };
    }),
    {
      target: 'Each of the 64 gains something',
      measured: `at least ${least.toFixed(1)} points`,
      holds: least > 0,
    },
  ];
}
