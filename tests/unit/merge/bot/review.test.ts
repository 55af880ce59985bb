import { expect, test } from 'vitest';
import { review, suggest } from '../../../../src/lib/merge/bot';
import { moveOf, newGame, parsePosition, play, timeline } from '../../../../src/lib/merge/rules';
import { after, playOn, randomMove } from '../games';

function run(game) {
  const progress = [];
  const steps = review(game);
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return { lessons: step.value, progress };
    progress.push(step.value);
  }
}

test('points at a merge that was missed', () => {
  const start = parsePosition('1...../....../.4.4../....../....../...... 4 1', 1);
  expect(run(after(start, 35).game)).toMatchObject({
    lessons: [
      { index: 0, before: start, played: { cell: 35 }, better: { cell: 14, reason: 'merge' }, gain: 1500 },
    ],
  });
});

test('finds three separate lessons in a careless game, and reports progress', () => {
  const careless = (game) => (game.turns % 10 === 9 ? randomMove(1)(game) : suggest(game));
  const game = playOn(newGame('classic', 2), careless);
  const { lessons, progress } = run(game);
  expect(lessons).toHaveLength(3);
  lessons.forEach(({ index, before, played, better }, i) => {
    expect([before, played]).toEqual([timeline(game)[index], moveOf(game.log[index])]);
    expect(better.move).not.toEqual(played);
    expect(play(before, better.move).ok).toBe(true);
    if (i > 0) expect(before.turns - lessons[i - 1].before.turns).toBeGreaterThanOrEqual(5);
  });
  expect(progress).toEqual([...progress].sort((a, b) => a - b));
  expect([progress[0], progress.at(-1)]).toEqual([0, 1]);
});

test('has nothing to teach the bot itself', () => {
  expect(run(playOn(newGame('classic', 3), suggest)).lessons).toEqual([]);
});

test('reviews a game with no moves', () => {
  expect(run(newGame('endless', 1))).toEqual({ lessons: [], progress: [1] });
});
