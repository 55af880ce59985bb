import { expect, test, vi } from 'vitest';
import { codeOf, mended, paramOf, readable } from '../../../src/lib/platform/address';

vi.mock('$app/paths', () => ({ base: '' }));

const at = (path) => new URL(`https://example.test${path}`);

test.each([
  ['?level=3', '3'],
  ['?fbclid=x&level=3&utm_source=y', '3'],
  ['?level=3?from=singlemessage&isappinstalled=0', '3'],
  ['?from=x&amp;level=3', '3'],
  ['?level=3).', '3'],
  ['?level=3.', '3'],
  ['?level=3/', '3'],
  ['?level=3。', '3'],
  ['?level=1.5', '1.5'],
  ['?level=', ''],
  ['?other=3', null],
])('the level in %s is %j', (query, level) => expect(paramOf(at(`/${query}`), 'level')).toBe(level));

test('a position keeps its own dots and slashes', () => {
  expect(paramOf(at('/?position=.1..../......'), 'position')).toBe('.1..../......');
});

test.each(['', '#', '#_=_', '#wechat_redirect', '#rd', '#xtor=RSS-1', '#.XyhzQ12abc', '#google_vignette'])(
  '%j is no share code',
  (hash) => expect(codeOf(at(`/${hash}`))).toBeUndefined(),
);

test.each(['#hzm1abc', '#hz', '#HZB1abc?from=x', '#%20hzm1abc', '#0123456789abcdefghjkmnpqrstv'])(
  '%j is a share code, or a piece of one',
  (hash) => expect(codeOf(at(`/${hash}`))).toBe(hash),
);

test('an address is shown as a person would write it', () => {
  expect(readable('/%E5%90%88%E6%88%98')).toBe('/合战');
  expect(readable('/100%')).toBe('/100%');
  expect(readable('/%E5%90')).toBe('/\ufffd');
});

test.each([
  ['/index.html', '/'],
  ['/merge/play/index.html?mode=cats', '/merge/play/?mode=cats'],
  ['/merge/shared/%23hzm1abc', '/merge/shared/#hzm1abc'],
  ['/battle/play/%3Flevel%3D2', '/battle/play/?level=2'],
  ['/merge/play/)', '/merge/play/'],
  ['/merge/play/).', '/merge/play/'],
  ['/merge/play/。', '/merge/play/'],
  ['/merge/play/&utm_source=x', '/merge/play/'],
  ['//merge//play/', '/merge/play/'],
])('%s meant %s', (damaged, meant) => expect(mended(at(damaged))).toBe(at(meant).href));

test.each(['/nowhere/', '/合战', '/100%', '/%E5%90'])('%s is simply unknown', (path) =>
  expect(mended(at(path))).toBeUndefined(),
);
