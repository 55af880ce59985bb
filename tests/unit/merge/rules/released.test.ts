import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as released from '../../../../src/lib/merge/rules/released';

const IMPORT_OF_RULES = /import \{([^}]*)\} from '(?:\$lib\/merge|[./]+)\/rules(?:\/released)?'/g;

const namesImported = (file) =>
  [...readFileSync(`src/${file}`, 'utf8').matchAll(IMPORT_OF_RULES)].flatMap(([, names]) =>
    names.match(/\w+/g),
  );

// They fit only the first ruleset, so code that used one would break on any other board.
test('the app uses none of the constants that are kept for outside programs', () => {
  const imports = readdirSync('src', { recursive: true })
    .filter((file) => /\.(ts|svelte)$/.test(file) && !/^lib.battle/.test(file))
    .flatMap((file) => namesImported(file).map((name) => ({ file, name })));
  expect(imports.map(({ name }) => name)).toContain('rulesetOf');
  expect(imports.filter(({ name }) => name in released)).toEqual([]);
});
