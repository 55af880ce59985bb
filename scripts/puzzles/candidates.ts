// The invented puzzles that are worth a look, each with its grades and its solution.
import { chanceFor } from '../../src/lib/core/chance';
import { setPuzzle } from '../../src/lib/merge/puzzles/setup';
import { gridOf, moveFor, play, preview, rulesetOf, timeline } from '../../src/lib/merge/rules';
import type { Game, GameEvent } from '../../src/lib/merge/rules';
import { wouldMerge } from '../../src/lib/merge/rules/placing';
import { trappedWalkers } from '../../src/lib/merge/rules/walkers';
import { greedySolves, prove, randomShare } from './grade';
import { invent, type Theme } from './invent';

/** Past this many placements, a hint would be slow on a phone. */
const MOST_WORK = 2500;
const MOST_SOLUTIONS = 6;

/** No group is ready to merge by itself, and no cat is trapped already. */
function isAtRest(game: Game): boolean {
  const [rules, { board }] = [rulesetOf(game), game];
  const merges = (cell: number): boolean =>
    board[cell] in rules.pieces && wouldMerge(rules, board, cell, board[cell]);
  return !game.over && !gridOf(rules).field.some(merges) && trappedWalkers(rules, board).length === 0;
}

function noteOn(event: GameEvent): string {
  if (event.kind === 'merged') return `${event.doubled ? '>>' : '>'}${event.into}`;
  if (event.kind === 'buried') return '†'.repeat(event.cells.length);
  return event.kind === 'bombed' ? `*${event.piece}` : '';
}

/** As in `P 1b2 2c3!>3`: the plate; a sprout on column b, row 2; a bush that makes a tree. `!` passes up a merge. */
export function describe(solved: Game): string {
  const rules = rulesetOf(solved);
  const { field, columnOf, rowOf } = gridOf(rules);
  const games = timeline(solved);
  const notes = [...solved.log].map((letter, nth) => {
    const [game, move] = [games[nth], moveFor(rules, letter)];
    const played = play(game, move);
    const news = played.ok ? played.events.map(noteOn).join('') : '';
    const holdsBack = !news.includes('>') && field.some((cell) => preview(game, cell).makes);
    const where =
      move.kind === 'place' && `${game.hand}${'abcdef'[columnOf(move.cell)]}${rowOf(move.cell) + 1}`;
    return `${where || 'P'}${holdsBack ? '!' : ''}${news}`;
  });
  return notes.join(' ');
}

export function* candidates(
  theme: Theme,
  steps: number,
  tries: number,
  tools = '',
  seed = 1,
): Generator<object> {
  for (let nth = 0; nth < tries; nth++) {
    const setup = invent(chanceFor(seed, theme, steps, tools, nth), theme, steps, tools);
    if (!setup) continue;
    const start = setPuzzle({ id: 'candidate', ...setup });
    const proof = isAtRest(start) && prove(start, MOST_WORK);
    if (!proof || proof.solutions.length > MOST_SOLUTIONS || proof.solutions[0].turns < steps - 1) continue;
    const [solved] = proof.solutions;
    if (solved.turns + 1 < setup.queue.length) continue;
    yield {
      ...setup,
      par: solved.turns,
      solutions: proof.solutions.length,
      work: proof.work,
      random: randomShare(start, 150),
      greedy: greedySolves(start),
      solution: describe(solved),
    };
  }
}
