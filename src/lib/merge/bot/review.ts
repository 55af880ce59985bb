import type { Job } from '../../core/job';
import { moveFor, rulesetOf, timeline, type Game, type Move } from '../rules';
import { hintFor, type Hint } from './hint';
import { bestCandidate, lookAhead, candidatesFor, type Candidate } from './search';

/** A placement where the bot would have done much better. */
export interface Lesson {
  /** The move's place in the log, and in `timeline(game)`. */
  index: number;
  /** The game just before it. It was step `before.turns + 1`. */
  before: Game;
  played: Move;
  better: Hint;
  /** The bot's estimate of the points that its move would have gained in the end. */
  gain: number;
}

const LESSONS = 3;
const LEAST_GAIN = 300;
/** A chance that stays open for several steps is one lesson, not several. */
const STEPS_APART = 5;
/** Only this many of the worst-looking moves get a second look, which bounds the time of a long game. */
const SUSPECTS = 40;
const MOVES_PER_REPORT = 25;

/** Gives up to three lessons, in the order that they were played. */
export function* review(game: Game): Job<Lesson[]> {
  const rules = rulesetOf(game);
  const games = timeline(game);
  const steps = [...game.log].flatMap((letter, index) => {
    const played = moveFor(rules, letter);
    const before = games[index];
    return played.kind === 'place' && games[index + 1].turns > before.turns
      ? [{ index, before, played }]
      : [];
  });
  const work = steps.length + SUSPECTS;

  const suspects = [];
  for (const [done, step] of steps.entries()) {
    if (done % MOVES_PER_REPORT === 0) yield done / work;
    const candidates = candidatesFor(step.before);
    suspects.push({ ...step, gain: candidates[0].worth - candidateAt(candidates, step.played.cell).worth });
  }

  const lessons: Lesson[] = [];
  for (const [done, step] of byGain(suspects).slice(0, SUSPECTS).entries()) {
    yield (steps.length + done) / work;
    const candidates = candidatesFor(step.before);
    const best = bestCandidate(step.before, candidates)!;
    const gain = Math.round(best.worth - lookAhead(step.before, candidateAt(candidates, step.played.cell)));
    if (gain >= LEAST_GAIN) lessons.push({ ...step, better: hintFor(step.before, best), gain });
  }
  yield 1;
  return chooseAmong(lessons);
}

/** A move that was played was legal, so it is among the candidates. */
const candidateAt = (candidates: Candidate[], cell: number): Candidate =>
  candidates.find((candidate) => !candidate.swap && candidate.cell === cell)!;

const byGain = <T extends { gain: number }>(items: T[]): T[] => items.sort((a, b) => b.gain - a.gain);

function chooseAmong(lessons: Lesson[]): Lesson[] {
  const chosen: Lesson[] = [];
  for (const lesson of byGain(lessons)) {
    const apart = chosen.every(({ before }) => Math.abs(before.turns - lesson.before.turns) >= STEPS_APART);
    if (apart && chosen.length < LESSONS) chosen.push(lesson);
  }
  return chosen.sort((a, b) => a.index - b.index);
}
