// New content plays on every screen with no change to any code. One build serves all of these tests.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import * as battle from './added-content/battle';
import { buildWith } from './added-content/build';
import * as merge from './added-content/merge';
import { serveSite } from './support/site';
import { test as base } from './support/test';

const test = base.extend({
  editedSite: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const project = buildWith([...merge.edits, ...battle.edits]);
      const site = await serveSite(join(project, 'build'));
      await use(site);
      await site.stop();
      rmSync(project, { recursive: true });
    },
    { scope: 'worker', timeout: 420_000 },
  ],
  baseURL: ({ editedSite }, use) => use(editedSite.url),
});

test.describe.configure({ mode: 'default' });

merge.mergeTests(test);
battle.battleTests(test);
