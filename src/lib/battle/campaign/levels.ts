import { ELEMENTS_2 } from '../content/elements-2';
import type { EditionLevel, Level } from '../content/level';
import { CAMPAIGN_RULESET, LEVELS } from '../content/levels';
import { RECUT_LEVELS } from '../content/levels-2';
import { armyCost, simulate, type Outcome, type Placement, type Ruleset } from '../rules/engine';

export type Edition = 1 | 2;

const FIRST = LEVELS.map((level) => ({ ...level, ruleset: CAMPAIGN_RULESET }));
const SECOND = [
  ...FIRST.filter(({ id }) => !RECUT_LEVELS.some((level) => level.id === id)),
  ...RECUT_LEVELS,
].sort((a, b) => a.id - b.id);

export function levelsOf(edition: Edition): readonly EditionLevel[] {
  if (edition !== 1 && edition !== 2) throw new RangeError(`There is no edition ${edition}`);
  return edition === 1 ? FIRST : SECOND;
}

/** A saved fight names only its ruleset. A level that both editions share is the same in either. */
export const editionOf = (ruleset: Ruleset): Edition => (ruleset.id === ELEMENTS_2.id ? 2 : 1);

function find<Found extends Level>(levels: readonly Found[], id: number): Found {
  const level = levels.find((level) => level.id === id);
  if (!level) throw new RangeError(`There is no level ${id}`);
  return level;
}

export const levelOf = (id: number, edition: Edition): EditionLevel => find(levelsOf(edition), id);

/** Of edition 1. It takes no edition, because released callers hand it to `map`. */
export const levelById = (id: number): Level => find(LEVELS, id);

/** Fights a level with the player's army, which is side 0. */
export function playLevel(id: number, army: readonly Placement[], edition: Edition = 1): Outcome {
  const { ruleset, enemy, arena } = levelOf(id, edition);
  return simulate({ ruleset, placements: [...army, ...enemy], arena });
}

/** Whether no win is known for so little bagua, so that the coach need not search. */
export const isTooLittle = ({ ruleset, knownWin = [] }: EditionLevel, bagua: number): boolean =>
  bagua < armyCost(ruleset, knownWin);
