// One later version of the app serves all of these. Its new content plays on every screen with no change to any
// code, it has a page that tries each way to share, and today's version updates to it.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import * as battle from './later-build/battle';
import { buildWith } from './later-build/build';
import * as merge from './later-build/merge';
import { sharingTests } from './later-build/sharing';
import { updateTests } from './later-build/update';
import { serveSite } from './support/site';
import { test as base } from './support/test';

const test = base.extend({
  laterSite: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const project = buildWith([...merge.edits, ...battle.edits]);
      const folder = join(project, 'build');
      const site = await serveSite(folder);
      await use({ url: site.url, folder });
      await site.stop();
      rmSync(project, { recursive: true });
    },
    { scope: 'worker', timeout: 420_000 },
  ],
  baseURL: ({ laterSite }, use) => use(laterSite.url),
});

test.describe.configure({ mode: 'default' });

merge.mergeTests(test);
battle.battleTests(test);
sharingTests(test);
updateTests(test);
