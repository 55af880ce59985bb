/** The steps of a free battle, from its set-up to its fight. */
import type { Recipe } from '$lib/save/draft';
import type { SharedBattle } from '../link';
import { arenaFor, lineUpRefusal, mostUnits, type Limit, type Side } from '../rules';
import { FREE_BATTLE } from './parts';
import type { Army, FreeBattle } from './schemas';

/** Does nothing if another tab has moved the battle on from the one that this tab has `seen`. */
export const moveOn =
  (seen: FreeBattle, next: FreeBattle): Recipe =>
  (draft) =>
    draft.update(FREE_BATTLE, (stored) => (JSON.stringify(stored) === JSON.stringify(seen) ? next : stored));

/** A battle that has been fought keeps its armies for a rematch. */
export const fought = (battle: FreeBattle): FreeBattle => ({ ...battle, step: 'setUp' });

/** An army stays for the next battle only if the new limit allows it. */
export function withLimits(battle: FreeBattle, limits: FreeBattle['limits']): FreeBattle {
  const kept = (side: Side): Army =>
    limits[side].kind !== battle.limits[side].kind ||
    lineUpRefusal(battle.armies[side], side, arenaFor(limits[side]), limits[side])
      ? []
      : battle.armies[side];
  return { ...battle, limits, armies: [kept(0), kept(1)] };
}

export const withArmy = (battle: FreeBattle, side: Side, army: Army): FreeBattle => ({
  ...battle,
  armies: side ? [battle.armies[0], army] : [army, battle.armies[1]],
});

/** A link holds one limit, so of two counts it takes the larger. */
export function fightToWatch([first, second]: readonly Limit[], placements: Army): SharedBattle {
  return { kind: 'watch', limit: mostUnits(first) < mostUnits(second) ? second : first, placements };
}
