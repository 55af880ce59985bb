// Trigrams in their sockets, and the ability that a pair of them makes.
import { TICKS_PER_SECOND, type Ability, type Action } from '../../battle/rules/engine';
import { chanceFor, type Chance } from '../../core/chance';
import { TRIGRAMS, type Charm, type Rules, type Trigram } from './ruleset';
import { isIndex, withItem, type Refusal, type Run, type Turn } from './run';

type Sockets = Run['trigrams'];

export const socketOf = (slot: number, half: keyof Charm): number => 2 * slot + (half === 'above' ? 1 : 0);

/** By slot. Null where a half is missing. */
export function slotsOf(rules: Rules, { trigrams }: { trigrams: Sockets }): (Charm | null)[] {
  return Array.from({ length: rules.charms.slots }, (_, slot) => {
    const [below, above] = trigrams.slice(socketOf(slot, 'below'));
    return below && above ? { below, above } : null;
  });
}

export const charmsOf = (rules: Rules, run: { trigrams: Sockets }): Charm[] =>
  slotsOf(rules, run).filter((charm) => charm !== null);

export const randomCharm = (chance: Chance): Charm => ({
  below: chance.pick(TRIGRAMS),
  above: chance.pick(TRIGRAMS),
});

export function abilityOf({ charms }: Rules, { below, above }: Charm): Ability {
  const { when, strength } = charms.below[below];
  const effect = charms.above[above];
  const factor = strength * (charms.pairs[`${above} over ${below}`] ?? 1);
  const does = effect.does.map((action) => scaled(action, factor));
  return { id: `charm-${above}`, when, then: { ...effect, does } };
}

/** Rounded to a whole percent or a tenth of a second, so that the card's number is the very one that is used. */
function scaled(action: Action, factor: number): Action {
  const tenth = TICKS_PER_SECOND / 10;
  if ('amount' in action) return { ...action, amount: Math.round(action.amount * factor * 100) / 100 };
  if ('ticks' in action) return { ...action, ticks: Math.round((action.ticks * factor) / tenth) * tenth };
  return action;
}

/** The two numbers of a charm's sentence. */
export interface CharmNumbers {
  /** Seconds below wind and lake, hits below thunder and mountain, and otherwise 1. */
  every: number;
  /** Seconds, or a percentage of the unit's own hit or health. */
  amount: number;
  of: 'seconds' | 'hit' | 'health';
}

export function charmNumbers(rules: Rules, charm: Charm): CharmNumbers {
  const { when, then } = abilityOf(rules, charm);
  const every = when.on === 'tick' || when.on === 'fedTick' ? when.every / TICKS_PER_SECOND : when.every;
  const [action] = then.does;
  if ('amount' in action) return { every, amount: Math.round(action.amount * 100), of: action.per ?? 'hit' };
  return { every, amount: 'ticks' in action ? action.ticks / TICKS_PER_SECOND : 0, of: 'seconds' };
}

export function arrangeRefusal({ trigrams }: Run, from: number, to: number): Refusal | null {
  if (!isIndex(from, trigrams.length) || !isIndex(to, trigrams.length)) return 'noSuchSocket';
  if (!trigrams[from]) return 'socketEmpty';
  return trigrams[from] === trigrams[to] ? 'sameTrigram' : null;
}

export const swapped = (sockets: Sockets, from: number, to: number): Sockets =>
  withItem(withItem(sockets, from, sockets[to]), to, sockets[from]);

/** The sockets with a new trigram in one. What was there goes to the pouch, or is `left` if that is full. */
export function withTrigram(
  rules: Rules,
  { trigrams }: { trigrams: Sockets },
  socket: number,
  trigram: Trigram,
): { trigrams: Sockets; left: Trigram | null } {
  const room = trigrams.indexOf(null, 2 * rules.charms.slots);
  const old = trigrams[socket];
  const kept = old && room >= 0 ? withItem(trigrams, room, old) : trigrams;
  return { trigrams: withItem(kept, socket, trigram), left: room < 0 ? old : null };
}

export function setTrigrams({ rules, run, events }: Turn, trigrams: Sockets): void {
  const before = slotsOf(rules, run);
  run.trigrams = trigrams;
  slotsOf(rules, run).forEach((charm, slot) => {
    if (charm && (charm.below !== before[slot]?.below || charm.above !== before[slot].above))
      events.push({ type: 'charmMade', slot, charm });
  });
}

/** No stall sells a trigram before the gift, so the first slot is empty. */
export function giveFirstCharm({ run, events }: Turn): void {
  const charm = randomCharm(chanceFor(run.seed, 'gift'));
  run.trigrams = [charm.below, charm.above, ...run.trigrams.slice(2)];
  events.push({ type: 'gift', slot: 0, charm });
}

/** The charm that has done most in the run: its firings, weighed by how rare its trigger is. Null if none fired. */
export function bestCharmOf(rules: Rules, run: Run): (Charm & { firings: number }) | null {
  const weight = ({ below, firings }: Charm & { firings: number }): number =>
    firings * rules.charms.below[below].strength;
  return firedCharmsOf(run).sort((a, b) => weight(b) - weight(a))[0] ?? null;
}

/** Each charm that has fired in the run, and how often, in the order in which they first did. */
export function firedCharmsOf({ fights }: Pick<Run, 'fights'>): (Charm & { firings: number })[] {
  const totals = new Map<string, Charm & { firings: number }>();
  for (const charm of fights.flatMap(({ charms }) => charms)) {
    const key = `${charm.above} ${charm.below}`;
    if (charm.firings > 0)
      totals.set(key, { ...charm, firings: charm.firings + (totals.get(key)?.firings ?? 0) });
  }
  return [...totals.values()];
}
