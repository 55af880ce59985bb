import { chanceFor } from '../../core/chance';
import type { Job } from '../../core/job';
import { FIRST_RULESET } from '../content';
import { arenaFor, armyCost, cheapestCost, type Limit, type Placement, type Ruleset } from '../rules/engine';
import { fieldFor } from './armies';
import { cowherd, drillmaster, strategist } from './blind';
import { spy } from './spy';

/** The computers that deploy blind, weakest first. Saves hold these names. */
export const STRENGTHS = ['easy', 'normal', 'hard'] as const;
export const COMPUTERS = [...STRENGTHS, 'peeking'] as const;

export interface OpponentRequest {
  /** Without them, the first ruleset and the limit's own floor. */
  ruleset?: Ruleset;
  floor?: string;
  /** The player's line-up, side 0. Only the one that peeks sees it. */
  army: readonly Placement[];
  /** In the sandbox the opponent is told how much bagua the player spent, and spends no more. */
  limit: Limit;
  strength: (typeof COMPUTERS)[number];
  seed: number;
}

/** Deploys side 1. */
export function* opponent(request: OpponentRequest): Job<Placement[]> {
  const { ruleset = FIRST_RULESET, floor, army, limit, strength, seed } = request;
  const chance = chanceFor(seed, 'opponent');
  const field = fieldFor(1, arenaFor(ruleset, limit, floor), limit, ruleset);
  if (limit.kind === 'sandbox') field.bagua = Math.max(cheapestCost(ruleset), armyCost(ruleset, army));
  switch (strength) {
    case 'easy':
      return cowherd(chance, field);
    case 'normal':
      return drillmaster(chance, field);
    case 'hard':
      return yield* strategist(chance, field);
    case 'peeking':
      return yield* spy(chance, field, army);
  }
}
