import { expect, test } from 'vitest';
import { FIRST_RULESET } from '../../../../src/lib/merge/content';
import { mergeExamples, pieceExample, playExample } from '../../../../src/lib/merge/ui/pages/examples';

const stage = (example) => playExample(FIRST_RULESET, example);
const EXAMPLES = {
  ...mergeExamples(FIRST_RULESET),
  cat: pieceExample(FIRST_RULESET, 'c'),
  rainbow: pieceExample(FIRST_RULESET, 'r'),
  bomb: pieceExample(FIRST_RULESET, 'b'),
  stone: pieceExample(FIRST_RULESET, 'x'),
};

test('each example on the rules page does what its words say', () => {
  const outcomes = Object.entries(EXAMPLES).map(([name, example]) => {
    const { actors, makes, gains } = stage(example);
    const points = gains.reduce((sum, gain) => sum + gain, 0);
    const left = [...example[0]].map(
      (_, column) =>
        actors.find((actor) => actor.column === column && actor.exits === undefined)?.piece ?? '.',
    );
    return [name, left.join(''), makes, points];
  });
  expect(outcomes).toEqual([
    ['merge', '..2', '2', 25],
    ['chain', '..3..', '3', 125],
    ['cat', 'xg2', 'g', 70],
    ['rainbow', '.4.', '4', 600],
    ['bomb', '.g.', 'g', 50],
    ['stone', '2.1', '.', 0],
  ]);
});

test('each link of a chain has a beat of its own', () => {
  const exits = stage(EXAMPLES.chain).actors.map(({ piece, exits }) => `${piece}:${exits ?? 'stays'}`);
  expect(exits).toEqual(['2:2', '2:2', '1:1', '1:1', '1:1', '2:2', '3:stays']);
});
