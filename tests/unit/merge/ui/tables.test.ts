// Pieces and modes are data, so the compiler cannot tell when one lacks its drawing or its words.
import { ALL_MODES, ALL_PIECES, LAND_MODES, RULESETS } from '$lib/merge/content';
import { PIECES_WITH_TIPS } from '$lib/merge/controller/tips';
import { laddersOf } from '$lib/merge/rules';
import { DRAWINGS, MODE_PIECES } from '$lib/merge/ui/drawings';
import { PLACES } from '$lib/merge/ui/lands/places';
import { pieceExample } from '$lib/merge/ui/pages/examples';
import { expect, test } from 'vitest';

const dictionaries = import.meta.glob('/src/lib/i18n/*/{pieces,lands,merge-*}.ts', {
  eager: true,
  import: 'default',
});
const languages = [...new Set(Object.keys(dictionaries).map((path) => path.split('/').at(-2)))];
const lacking = (keys, table) => keys.filter((key) => !table[key]);

test('every piece has a drawing, and every mode a picture', () => {
  expect(lacking(ALL_PIECES, DRAWINGS)).toEqual([]);
  expect(lacking(ALL_MODES, { ...MODE_PIECES, ...PLACES })).toEqual(['daily']);
  expect(languages).toEqual(expect.arrayContaining(['en', 'zh']));
});

test.each(languages)('every piece and mode has all of its words in %s', (language) => {
  const [pieces, pages, talk, lands] = ['pieces', 'merge-pages', 'merge-talk', 'lands'].map(
    (name) => dictionaries[`/src/lib/i18n/${language}/${name}.ts`],
  );
  const merged = RULESETS.flatMap((rules) => laddersOf(rules).flatMap((ladder) => ladder.slice(1)));
  const withCards = RULESETS.flatMap((rules) => [
    // A land's own ladder is on its landmark's card.
    ...(rules.land ? [] : laddersOf(rules).map(([first]) => first)),
    ...Object.keys(rules.pieces).filter((piece) => pieceExample(rules, piece)),
  ]);
  const missing = {
    mode: lacking(ALL_MODES, pieces.mode),
    land: lacking(LAND_MODES, lands.land),
    name: lacking(ALL_PIECES, pieces.name),
    brush: lacking(merged, pieces.brush),
    lines: lacking(ALL_PIECES, pages.book.lines),
    pieceRules: lacking(withCards, pages.pieceRules),
    pieceTip: lacking(PIECES_WITH_TIPS, talk.pieceTip),
  };
  expect(Object.entries(missing).filter(([, keys]) => keys.length > 0)).toEqual([]);
});
