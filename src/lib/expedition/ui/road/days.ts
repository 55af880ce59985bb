// How the road shows each of its days.
import { unitOf, type RoadDay, type Run } from '../../rules';
import unnamed from '../art/unnamed.svg?raw';
import { pieceArt } from '../piece-art';

/** A lost last day that has dawned again is `today`. */
export function stateOf(run: Run, { day, fights }: RoadDay): 'won' | 'lost' | 'today' | 'ahead' {
  if (day === run.day && (run.phase === 'build' || run.phase === 'fight')) return 'today';
  if (fights.length === 0) return 'ahead';
  return fights.at(-1)!.won ? 'won' : 'lost';
}

export const guardianArt = (run: Run, guardian: NonNullable<RoadDay['guardian']>): string =>
  guardian === 'unnamed' ? unnamed : pieceArt(run, unitOf(guardian, 4));
