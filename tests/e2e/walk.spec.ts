// A seeded walk of careless actions. After each, the screen must be the one that the address names, and nothing lost.
import { chanceFor } from '../../src/lib/core/chance';
import { IN_CHAPTER_THREE } from './support/campaign-progress';
import { readRecord, seedSave } from './support/record';
import { saved, test, visit } from './support/test';
import { act, expectScreenOfAddress, expectNothingLost, STARTS } from './support/walk';

const ACTIONS = 100;

for (let walk = 0; walk < STARTS.length; walk++) {
  const seed = Number(process.env.WALK_SEED ?? 1) + walk;

  test(`${ACTIONS} careless actions from seed ${seed} lose neither the place nor progress`, async ({
    page,
  }) => {
    const chance = chanceFor(seed, 'walk');
    await seedSave(page, { ...IN_CHAPTER_THREE, ...STARTS[walk].parts });
    await visit(page, 'not-found/');
    await visit(page, STARTS[walk].path);
    const trail = [];
    let before = (await readRecord(page)).parts;

    for (let done = 0; done < ACTIONS; done++) {
      const action = await act(page, chance, STARTS[walk].path);
      trail.push(
        `${action.name} → ${page
          .url()
          .replace(/^.*?\/\/[^/]*/, '')
          .slice(0, 60)}`,
      );
      const story = `after ${done + 1} actions, the last being:\n${trail.slice(-8).join('\n')}`;
      await saved(page);
      await expectScreenOfAddress(page, story);
      const { parts } = await readRecord(page);
      expectNothingLost(before, parts, action, story);
      before = parts;
    }
  });
}
