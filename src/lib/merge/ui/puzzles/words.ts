// A puzzle in words: its goal, and what its player should know.
import { talkText } from '$lib/i18n/merge-talk';
import { piecesText } from '$lib/i18n/pieces';
import { puzzlesText } from '$lib/i18n/puzzles';
import type { RefusalReason } from '../../controller/changes';
import { queueOf, type Puzzle } from '../../puzzles';
import { rulesetOf, type Game, type Goal } from '../../rules';
import { plateAdvice, refusalText } from '../play/narration';

export function goalText(goal: Goal): string {
  const text = puzzlesText().goal;
  if (goal.kind === 'build') return text.build(piecesText().name[goal.piece], goal.count ?? 1);
  if (goal.kind === 'clear') return text.clear(goal.leave);
  return goal.kind === 'chain' ? text.chain(goal.links) : text.trap;
}

export const stuckText = ({ over }: Game): string | undefined =>
  over && over !== 'solved' ? puzzlesText().stuck(talkText().result[over]) : undefined;

export function puzzleRefusalText(reason: RefusalReason, game: Game): string {
  return reason === 'nothingToUndo' ? puzzlesText().atStart : (stuckText(game) ?? refusalText(reason, game));
}

/** The puzzle's lesson, or else the rule that matters most on this board. */
export function adviceOn({ id, goal }: Puzzle, game: Game): string {
  const { lessons, rule } = puzzlesText();
  const { pieces } = rulesetOf(game);
  const inPlay = [...game.board, game.hand, ...queueOf(game)].map((square) => pieces[square]);
  const lesson = plateAdvice(game) ?? lessons[id];
  if (lesson) return lesson;
  if (inPlay.some((piece) => piece?.walks)) return rule.cat;
  if (inPlay.some((piece) => piece?.wild)) return rule.rainbow;
  return goal.kind === 'clear' || goal.kind === 'chain' ? rule[goal.kind] : rule.plate;
}
