import { describe, expect, test } from 'vitest';
import { suggest } from '../../../src/lib/expedition/bot';
import { readRunCode, replayNow, restoreRun, saveRun, writeRunCode } from '../../../src/lib/expedition/link';
import { movesOf, newRun, play, RULES } from '../../../src/lib/expedition/rules';
import { after, randomPlayer, restlessPlayer } from '../../fixtures/expedition-players';

function frozen(value) {
  if (value && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Every position of a run. Each is frozen, so a rule that changed one in place would throw. */
function positionsOf(seed, player) {
  const positions = [newRun(seed, { school: RULES.schools[seed % 5].id, trial: 1 + (seed % 3) * 2 })];
  while (!positions.at(-1).over && positions.length < 2000)
    positions.push(after(frozen(positions.at(-1)), player(positions.at(-1))));
  return positions;
}

/** Careless now and then, so that late days see odd moves too. */
const waywardPlayer = (run) => (run.moves.length % 9 ? suggest(run) : restlessPlayer(run));

describe.each(Object.entries({ randomPlayer, restlessPlayer, waywardPlayer, suggest }))('%s', (_, player) => {
  const runs = [1, 2, 3, 4, 5].map((seed) => positionsOf(seed, player));
  const sample = runs.flat().filter((_, i) => i % 11 === 0);

  test('comes to an end, with a move to make until then', () => {
    for (const positions of runs) {
      expect(positions.at(-1).over).not.toBeNull();
      expect(movesOf(positions.at(-1))).toEqual([]);
      expect(positions.filter(({ bagua, steps, lanterns }) => Math.min(bagua, steps, lanterns) < 0)).toEqual(
        [],
      );
    }
  });

  test('may play every move of `movesOf`, which lists the move that it chose', () => {
    for (const run of sample.filter(({ over }) => !over)) {
      expect(movesOf(run).filter((move) => !play(run, move).ok)).toEqual([]);
      expect(movesOf(run)).toContainEqual(suggest(run));
    }
  });

  test('has a link that replays to the same end, day by day', () => {
    for (const positions of runs) {
      const { run, days } = replayNow(readRunCode(writeRunCode(positions.at(-1))).value).value;
      expect(run).toEqual(positions.at(-1));
      expect(days).toEqual(positions.filter(({ phase }) => phase === 'fight'));
    }
  });

  test('resumes from a save at any move', () => {
    for (const run of sample) expect(restoreRun(JSON.parse(JSON.stringify(saveRun(run))))).toEqual(run);
  });
});

test('a player who only dithers runs out of changes, and the hint still finishes the day', () => {
  let run = newRun(1);
  for (let i = 0; i < RULES.changesPerDay; i++) run = after(run, { type: 'choose', foe: 1 - run.foe });
  expect(new Set(movesOf(run).map(({ type }) => type))).toEqual(new Set(['place']));
  while (run.day === 1) run = after(run, suggest(run));
  expect(run.changes).toBe(0);
});

test('the hint does not read the draws to come', () => {
  for (const run of positionsOf(5, suggest).slice(0, -1))
    expect(suggest({ ...run, draws: run.draws + 1000, undrawn: run.undrawn.toReversed() })).toEqual(
      suggest(run),
    );
});

test('there is no hint once the run is over', () => {
  expect(() => suggest(positionsOf(1, randomPlayer).at(-1))).toThrow(RangeError);
});
