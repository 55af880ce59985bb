import { counted, grouped } from '../numbers';

export default {
  brush: { shared: 'A challenge' },
  title: 'Review',
  step: (step: number, all: number): string => `Step ${grouped(step)} of ${grouped(all)}`,
  steps: (count: number): string => counted(count, 'step'),
  chart: (score: number, steps: number): string =>
    `The score by step: ${grouped(score)} after ${counted(steps, 'step')}`,
  thinking: 'Looking for better moves…',
  failed: 'The search for better moves stopped.',
  flawless: 'Well played! The bot found no move that was much better than yours.',
  choose: 'Pick a step to see the bot’s better move.',
  lesson: (step: number): string => `Step ${grouped(step)}`,
  yours: 'Your move',
  gain: (points: number): string => `Better: about +${grouped(points)}`,
  fromPlate: 'Swap with the plate first.',
  boast: (score: number): string =>
    `I scored ${grouped(score)} in Merge Village. Can you beat it on the same board?`,
  tooLong: (moves: number): string => `This game is too long to share: a link holds ${grouped(moves)} moves.`,
  toBeat: 'The score to beat',
  tryBoard: 'Try this board',
  watch: 'Watch',
};
