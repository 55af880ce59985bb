import { FIRST_RULESET } from '$lib/merge/content';
import { parsePosition } from '$lib/merge/rules';
import { pathOutline } from '$lib/merge/ui/board/paths';
import { expect, test } from 'vitest';

test.each([
  ['a full board', '.xxxxx/xxxxxx/xxxxxx/xxxxxx/xxxxxx/xxxxxx', 0],
  ['a bend with a cat on it', '.xxxxx/x.c.xx/xxx.xx/xxxxxx/xxxxxx/xxxxxx', 1],
  ['cells that only meet at a corner', '.xxxxx/x.xxxx/xx.xxx/xxxxxx/xxxxxx/xxxxxx', 2],
  ['the ends of two rows', '.xxxx./.xxxxx/xxxxxx/xxxxxx/xxxxxx/xxxxxx', 2],
  ['a ring round a stone', '.xxxxx/x...xx/x.x.xx/x...xx/xxxxxx/xxxxxx', 2],
])('the paths of %s have the right number of closed edges', (_, rows, edges) => {
  const outline = pathOutline(FIRST_RULESET, parsePosition(`${rows} 1 9`, 1).board);
  expect(outline.match(/M[^MZ]+Z/g) ?? []).toHaveLength(edges);
});
