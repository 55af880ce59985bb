// The market after each fight, and the dawn that follows it.
import { ELEMENT_ORDER, type Element } from '../../battle/rules/engine';
import { chanceFor, type Chance } from '../../core/chance';
import { giveFirstCharm, setTrigrams, withTrigram } from './charms';
import { unitOf, type Piece, type Unit } from './piece';
import { TRIGRAMS, type Rules, type Trigram, type WareType } from './ruleset';
import { isIndex, schoolOf, todayOf, trialOf, type Move, type Refusal, type Run, type Turn } from './run';

export type Ware =
  | { type: 'trigram'; trigram: Trigram }
  /** For the bag. */
  | { type: 'spirit'; element: Element }
  /** A ready specialist or a rainbow is tomorrow's first hand. */
  | { type: 'ready'; unit: Unit }
  | { type: 'rainbow' | 'thin' | 'step' | 'lantern' };

export interface Stall {
  ware: Ware;
  price: number;
  sold: boolean;
}

export type Purchase = Extract<Move, { type: 'buy' }>;

/** None outside the market. */
export function stallsOf(rules: Rules, run: Run): Stall[] {
  if (run.phase !== 'market') return [];
  const { stalls, firstStalls } = rules.market;
  const chance = chanceFor(run.seed, 'stalls', run.fights.length, run.restocks);
  const trigrams = chance.shuffled(TRIGRAMS);
  return (run.day < rules.charms.giftDay ? firstStalls : stalls).map((odds, stall) => {
    const ware = wareOf(chance.weighted(odds), chance, trigrams[stall]);
    return { ware, price: priceOf(rules, run, ware.type), sold: run.sold.includes(stall) };
  });
}

function wareOf(type: WareType, chance: Chance, trigram: Trigram): Ware {
  if (type === 'trigram') return { type, trigram };
  if (type === 'spirit') return { type, element: chance.pick(ELEMENT_ORDER) };
  return type === 'ready' ? { type, unit: unitOf(chance.pick(ELEMENT_ORDER), 2) } : { type };
}

function priceOf(rules: Rules, run: Run, type: WareType): number {
  const { prices, dearer } = rules.market;
  const rise = type === 'thin' || type === 'lantern' ? dearer[type] * run.bought[type] : 0;
  const discount = type === 'ready' ? (schoolOf(rules, run).readyDiscount ?? 0) : 0;
  return prices[type] + rise - discount + trialOf(rules, run).surcharge;
}

export const restockPriceOf = (rules: Rules, run: Run): number =>
  rules.market.restock * Math.max(0, run.restocks + 1 - (schoolOf(rules, run).freeRestocks ?? 0));

export function buyRefusal(rules: Rules, run: Run, purchase: Purchase): Refusal | null {
  const stalls = stallsOf(rules, run);
  if (!isIndex(purchase.stall, stalls.length)) return 'noSuchStall';
  const { ware, price, sold } = stalls[purchase.stall];
  if (sold) return 'soldOut';
  return wareRefusal(rules, run, ware, purchase) ?? (price > run.bagua ? 'tooDear' : null);
}

function wareRefusal(rules: Rules, run: Run, ware: Ware, { socket, element }: Purchase): Refusal | null {
  const { least, most } = rules.market.bag;
  switch (ware.type) {
    case 'trigram':
      return isIndex(socket, run.trigrams.length) ? null : 'noSuchSocket';
    case 'spirit':
      return run.bag.length < most ? null : 'bagFull';
    case 'thin':
      if (run.bag.length <= least) return 'bagTooThin';
      return element && run.bag.includes(element) ? null : 'notInBag';
    case 'lantern':
      return run.lanterns < trialOf(rules, run).lanterns ? null : 'lanternsLit';
    default:
      return null;
  }
}

/** Returns the purchase without what its ware has no use for, so that one purchase has one spelling. */
export function buy(turn: Turn, { stall, socket, element }: Purchase): Purchase {
  const { rules, run, events } = turn;
  const { ware, price } = stallsOf(rules, run)[stall];
  const purchase: Purchase = { type: 'buy', stall };
  run.bagua -= price;
  run.sold = [...run.sold, stall];
  events.push({ type: 'bought', stall, price });
  switch (ware.type) {
    case 'trigram': {
      const { trigrams, left } = withTrigram(rules, run, socket!, ware.trigram);
      if (left) events.push({ type: 'trigramLeft', trigram: left });
      setTrigrams(turn, trigrams);
      return { ...purchase, socket };
    }
    case 'thin':
      run.bag = withoutOne(run.bag, element!);
      run.undrawn = withoutOne(run.undrawn, element!);
      run.bought = { ...run.bought, thin: run.bought.thin + 1 };
      return { ...purchase, element };
    case 'spirit':
      run.bag = [...run.bag, ware.element];
      run.undrawn = [...run.undrawn, ware.element];
      break;
    case 'ready':
    case 'rainbow':
      takeInHand(run, ware.type === 'ready' ? ware.unit : 'rainbow');
      break;
    case 'step':
      run.extraSteps++;
      break;
    case 'lantern':
      run.lanterns++;
      run.bought = { ...run.bought, lantern: run.bought.lantern + 1 };
  }
  return purchase;
}

const withoutOne = (spirits: readonly Element[], element: Element): Element[] =>
  spirits.filter((_, place) => place !== spirits.indexOf(element));

function takeInHand(run: Run, piece: Piece): void {
  run.next = [run.hand, ...run.next];
  run.hand = piece;
}

export function restock({ rules, run, events }: Turn): void {
  run.bagua -= restockPriceOf(rules, run);
  run.restocks++;
  run.sold = [];
  events.push({ type: 'restocked' });
}

/** A lost last day dawns again. */
export function leaveMarket(turn: Turn): void {
  const { rules, run, events } = turn;
  const again = run.day === rules.days.length;
  if (!again) run.day++;
  run.phase = 'build';
  run.steps = todayOf(rules, run).steps + run.extraSteps;
  run.freeMoves = schoolOf(rules, run).freeMoves ?? 0;
  run.sold = [];
  run.foe = run.restocks = run.extraSteps = run.changes = 0;
  events.push({ type: 'dawn', day: run.day, again });
  if (run.day === rules.charms.giftDay) giveFirstCharm(turn);
}
