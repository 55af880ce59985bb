import { counted, grouped } from '../numbers';

export default {
  brush: { shared: 'A challenge' },
  title: 'Review',
  step: (step: number, all: number): string => `Step ${grouped(step)} of ${grouped(all)}`,
  freeMove: { plate: 'plate', buy: 'shop' },
  steps: (count: number): string => counted(count, 'step'),
  chart: (score: number, steps: number): string =>
    `The score by step: ${grouped(score)} after ${counted(steps, 'step')}`,
  thinking: 'The old master is studying your game…',
  failed: 'The old master lost the thread.',
  flawless: 'Well played! The old master strokes his beard, and has little to add.',
  choose: 'Pick a step, and see what the old master would have played.',
  lesson: (step: number): string => `Step ${grouped(step)}`,
  yours: 'Your move',
  gain: (points: number): string => `Better by about ${grouped(points)}`,
  fromPlate: 'Swap with the plate first.',
  boast: (score: number, bought: number): string =>
    `I scored ${grouped(score)} in Merge Village${bought ? `, with ${counted(bought, 'piece')} from the shop` : ''}. Can you beat it on the same board?`,
  bought: (count: number): string => `With ${counted(count, 'piece')} from the shop. Your try has no shop.`,
  tooLong: (moves: number): string => `This game is too long to share: a link holds ${grouped(moves)} moves.`,
  toBeat: 'The score to beat',
  tryBoard: 'Try this board',
  watch: 'Watch',
};
