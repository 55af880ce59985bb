/** A free battle in the record, from its set-up to its result. */
import type { SaveChange } from '$lib/save/draft';
import { save } from '$lib/save/save.svelte';
import type { SharedBattle } from '../link';
import { arenaFor, mostUnits, type Limit, type Side } from '../rules/engine';
import { FREE_BATTLE, FREE_RESULT } from './parts';
import { rulesetOf, stands, type Army, type FreeBattle, type FreeResult, type Step } from './schemas';

export type SetUpChoices = Pick<FreeBattle, 'rival' | 'limits' | 'ruleset'>;

/** The steps that may follow each step. Between the two hidden armies there is always a hand-over. */
const NEXT_STEPS: Record<Step, readonly Step[]> = {
  setUp: ['first'],
  first: ['handOver', 'setUp'],
  handBack: ['first', 'handOver'],
  handOver: ['second', 'handBack'],
  second: ['ready', 'handOver'],
  ready: ['fight', 'setUp'],
  fight: ['setUp'],
};

/** A computer deploys during the hand-over, and has nothing to hide from the player. */
const NEXT_STEPS_ALONE: typeof NEXT_STEPS = { ...NEXT_STEPS, handOver: ['ready', 'first'] };

const USUAL_LIMITS: Record<Limit['kind'], Limit> = {
  count: { kind: 'count', count: 5 },
  bagua: { kind: 'bagua', bagua: 1500 },
  sandbox: { kind: 'sandbox' },
};

/** The battle as it is, if that step may not follow. */
export function atStep(battle: FreeBattle, step: Step): FreeBattle {
  const allowed = (battle.rival === 'friend' ? NEXT_STEPS : NEXT_STEPS_ALONE)[battle.step];
  return allowed.includes(step) ? { ...battle, step } : battle;
}

export const withArmy = (battle: FreeBattle, side: Side, army: Army): FreeBattle => ({
  ...battle,
  armies: side ? [battle.armies[0], army] : [army, battle.armies[1]],
});

/** An army that the new choices do not allow is set aside, and comes back with choices that do. */
export function withChoices(battle: FreeBattle, choices: SetUpChoices): FreeBattle {
  const { rival, limits } = choices;
  const ruleset = rulesetOf(choices.ruleset ? choices : battle);
  let setAside = battle.setAside ?? [];

  function armyFor(side: Side): Army {
    const wasPlayers = side === 0 || battle.rival === 'friend';
    const current = { side, limit: battle.limits[side], army: wasPlayers ? battle.armies[side] : [] };
    const fits = (held: typeof current): boolean =>
      held.side === side &&
      (side === 0 || rival === 'friend') &&
      held.limit.kind === limits[side].kind &&
      held.army.length > 0 &&
      stands(ruleset, held.army, side, arenaFor(ruleset, limits[side]), limits[side]);
    if (fits(current)) return current.army;

    const back = setAside.find(fits);
    setAside = setAside.filter((held) => held !== back);
    if (current.army.length > 0) {
      const others = setAside.filter((held) => held.side !== side || held.limit.kind !== current.limit.kind);
      setAside = [...others, current];
    }
    return back?.army ?? [];
  }

  const armies = [armyFor(0), armyFor(1)] as const;
  return { ...battle, ruleset: ruleset.id, rival, limits, armies, setAside };
}

/** The limits that a kind of battle opens with: the usual ones, or those of the armies set aside from it. */
export function limitsFor({ setAside = [] }: FreeBattle, kind: Limit['kind']): FreeBattle['limits'] {
  const held = setAside.filter(({ limit }) => limit.kind === kind);
  const limitOf = (side: Side): Limit =>
    held.find((aside) => kind !== 'count' || aside.side === side)?.limit ?? USUAL_LIMITS[kind];
  return [limitOf(0), limitOf(1)];
}

/** A link holds one limit, so of two counts it takes the larger. */
export function fightToWatch(battle: FreeBattle): SharedBattle {
  const [first, second] = battle.limits;
  const limit = mostUnits(first) < mostUnits(second) ? second : first;
  return { kind: 'watch', ruleset: rulesetOf(battle), limit, placements: battle.armies.flat() };
}

const isSame = (a: FreeBattle, b: FreeBattle): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Does nothing if another tab has moved the battle on from the one that this tab has `seen`. */
export const moveOn =
  (seen: FreeBattle, next: FreeBattle): SaveChange =>
  (draft) => {
    if (isSame(draft.get(FREE_BATTLE), seen))
      draft.set(FREE_BATTLE, { ...next, ruleset: rulesetOf(next).id });
  };

/** Keeps the result, and returns to the set-up with both armies, for a rematch. */
export const finishFight =
  (seen: FreeBattle, winner: Side | null): SaveChange =>
  (draft) => {
    if (!isSame(draft.get(FREE_BATTLE), seen)) return;
    draft.set(FREE_RESULT, { ...seen, winner });
    moveOn(seen, atStep(seen, 'setUp'))(draft);
  };

function change(next: (battle: FreeBattle) => FreeBattle): void {
  const seen = save.read(FREE_BATTLE);
  save.change(moveOn(seen, next(seen)));
}

/** What the screens may read of the free battle, and do to it. */
export const freeStore = {
  get battle(): FreeBattle {
    return save.read(FREE_BATTLE);
  },
  get result(): FreeResult | undefined {
    return save.read(FREE_RESULT) ?? undefined;
  },

  choose: (choices: SetUpChoices): void => change((battle) => withChoices(battle, choices)),
  goTo: (step: Step): void => change((battle) => atStep(battle, step)),
  deploy: (side: Side, army: Army): void => change((battle) => withArmy(battle, side, army)),
  answerWith: (army: Army): void => change((battle) => atStep(withArmy(battle, 1, army), 'ready')),
  finish(battle: FreeBattle, winner: Side | null): FreeResult {
    save.change(finishFight(battle, winner));
    return { ...battle, winner };
  },
  /** Only from the set-up: an old result must not break into a battle under way. */
  rematch: (result: FreeResult): void =>
    change((battle) => {
      if (battle.step !== 'setUp') return battle;
      const again = withChoices(battle, { ...result, ruleset: rulesetOf(result).id });
      const armyOf = (side: Side): Army => (again.armies[side].length > 0 ? again : result).armies[side];
      return atStep({ ...again, armies: [armyOf(0), armyOf(1)] }, 'first');
    }),
};
