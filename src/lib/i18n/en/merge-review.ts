import { counted, grouped } from '../numbers';

export default {
  brush: { shared: 'A challenge' },
  title: 'Look back',
  step: (step: number, all: number): string => `Step ${grouped(step)} of ${grouped(all)}`,
  steps: (count: number): string => counted(count, 'step'),
  score: 'Score',
  chart: (score: number, steps: number): string =>
    `The score by step: ${grouped(score)} after ${counted(steps, 'step')}`,
  thinking: 'Looking for better moves…',
  failed: 'The search for better moves stopped.',
  flawless: 'Well played! The bot found no move that was much better than yours.',
  choose: 'Pick a step to see the bot’s better move.',
  hand: (name: string): string => `In hand: ${name}`,
  lesson: (step: number): string => `Step ${grouped(step)}`,
  yours: 'Your move',
  gain: (points: number): string => `Bot’s: about +${grouped(points)}`,
  fromPlate: 'Swap with the plate.',
  boast: (score: number): string =>
    `I scored ${grouped(score)} in Merge Village. Can you beat it on the same board?`,
  unshareable: {
    tooLong: (moves: number): string =>
      `This game is too long to share: a link holds ${grouped(moves)} moves.`,
    practice: (): string => 'A practice position cannot be shared as a game.',
  },
  toBeat: 'The score to beat',
  tryBoard: 'Try this board',
  watch: 'Watch',
  dailyFirst: (day: string): string =>
    `This is the daily board of ${day}. It opens after your own first try of it.`,
  toDaily: 'Play today’s daily',
};
