// The bot's market, and how it pairs its trigrams.
import { ELEMENT_ORDER, type Element } from '../../battle/rules/engine';
import { feedsOf, mightOf, worthOf } from '../rules/camp';
import { arrangeRefusal, slotsOf, swapped, withTrigram } from '../rules/charms';
import { buyRefusal, restockPriceOf, stallsOf, type Purchase, type Ware } from '../rules/market';
import { elementOf, rankOf, type Unit } from '../rules/piece';
import type { Charm, Rules } from '../rules/ruleset';
import type { Move, Run } from '../rules/run';
import type { Habits } from './habits';

/** In spirits. */
export const VALUES = {
  /** A ware must be worth this for each bagua of its price. */
  bagua: 0.3,
  charm: 8,
  /** A lantern, by how many are lit. */
  lantern: [0, 20, 6],
  /** A step towards the elements that a habit holds it to. */
  steering: 5,
};

type Sockets = Run['trigrams'];

/** Rates sockets: whole charms, by how they suit the camp, and half of one for a trigram that waits for its pair. */
function raterOf(rules: Rules, run: Run, habits: Habits): (trigrams: Sockets) => number {
  const fed = new Set(feedsOf(rules, run.camp).map(({ to }) => to));
  const whole = worthOf(rules, run.camp) || 1;
  const shareOf = (test: (unit: Unit, cell: number) => unknown): number =>
    run.camp.reduce((sum, unit, cell) => (unit && test(unit, cell) ? sum + mightOf(rules, unit) : sum), 0) /
    whole;
  const fedShare = shareOf((_, cell) => fed.has(cell));
  const closeShare = 1 - shareOf((unit) => rules.roles[elementOf(unit)][rankOf(unit) - 1].keepsAway);
  const suit = ({ below, above }: Charm): number => {
    if (habits.charm) return below === habits.charm.below && above === habits.charm.above ? 2 : 0.9;
    return (below === 'lake' ? 0.3 + fedShare : 1) * (above === 'fire' ? 0.4 + closeShare : 1);
  };
  return (trigrams) => {
    const slots = slotsOf(rules, { trigrams });
    let value = 0;
    slots.forEach((charm, slot) => {
      // Two hastes or freezes at the same moment do not add up.
      const isEcho =
        !habits.charm &&
        (charm?.above === 'wind' || charm?.above === 'water') &&
        slots.slice(0, slot).some((other) => other?.above === charm.above && other.below === charm.below);
      const [below, above] = [trigrams[2 * slot], trigrams[2 * slot + 1]];
      if (charm) value += isEcho ? 0.2 : Math.max(0.5, suit(charm));
      else if (habits.charm) value += below === habits.charm.below || above === habits.charm.above ? 0.7 : 0;
      else if (below || above) value += 0.4;
    });
    return value * VALUES.charm;
  };
}

/** A swap of two sockets that is clearly better, if there is one. It looks once the steps are spent. */
export function arrangement(rules: Rules, run: Run, habits: Habits): Move | null {
  if (run.phase !== 'build' || run.steps > 0) return null;
  const rate = raterOf(rules, run, habits);
  let best: Move | null = null;
  let most = rate(run.trigrams) + VALUES.charm / 10;
  for (const from of run.trigrams.keys()) {
    for (let to = 0; to < 2 * rules.charms.slots; to++) {
      const value = arrangeRefusal(run, from, to) ? 0 : rate(swapped(run.trigrams, from, to));
      if (value > most) [best, most] = [{ type: 'arrange', from, to }, value];
    }
  }
  return best;
}

export function marketMove(rules: Rules, run: Run, habits: Habits): Move {
  if (habits.neverBuys) return { type: 'leave' };
  const isLast = run.day >= rules.days.length - 1;
  const rate = raterOf(rules, run, habits);
  let best: Move | null = null;
  let most = isLast ? 0 : VALUES.bagua;
  for (const [stall, { ware, price, sold }] of stallsOf(rules, run).entries()) {
    if (sold || price > run.bagua) continue;
    for (const [choice, value] of usesOf(rules, run, ware, habits, rate)) {
      const move: Purchase = { type: 'buy', stall, ...choice };
      if (value / price > most && !buyRefusal(rules, run, move)) [best, most] = [move, value / price];
    }
  }
  if (best) return best;
  const price = restockPriceOf(rules, run);
  const canSpare = run.bagua - price >= rules.market.prices.ready + (isLast ? 0 : 2 * price);
  return { type: canSpare ? 'restock' : 'leave' };
}

type Use = [choice: Pick<Purchase, 'socket' | 'element'>, value: number];

function usesOf(
  rules: Rules,
  run: Run,
  ware: Ware,
  habits: Habits,
  rate: (trigrams: Sockets) => number,
): Use[] {
  const { elements, charm } = habits;
  const isWanted = (element: Element): boolean => !elements || elements.includes(element);
  const steering = elements && elements.length < ELEMENT_ORDER.length && run.day < 9 ? VALUES.steering : 0;
  const count = (unit: Unit): number => run.camp.filter((other) => other === unit).length;
  switch (ware.type) {
    case 'trigram': {
      if (charm && ware.trigram !== charm.below && ware.trigram !== charm.above) return [];
      const now = rate(run.trigrams);
      return Array.from({ length: 2 * rules.charms.slots }, (_, socket) => [
        { socket },
        rate(withTrigram(rules, run, socket, ware.trigram).trigrams) - now,
      ]);
    }
    case 'ready':
      return isWanted(elementOf(ware.unit))
        ? [[{}, mightOf(rules, ware.unit) - 1 + count(ware.unit) / 4]]
        : [];
    case 'rainbow': {
      if ([run.plate, run.hand, ...run.next].includes('rainbow')) return [];
      const pairs = run.camp.flatMap((unit) => (unit && count(unit) > 1 ? mightOf(rules, unit) : []));
      return [[{}, 0.8 * Math.max(0, ...pairs)]];
    }
    case 'step':
      return [[{}, 1.2]];
    case 'lantern':
      return [[{}, VALUES.lantern[run.lanterns] ?? 0]];
    case 'spirit':
      return isWanted(ware.element) ? [[{}, steering]] : [];
    case 'thin':
      return ELEMENT_ORDER.filter((element) => !isWanted(element)).map((element) => [{ element }, steering]);
  }
}
