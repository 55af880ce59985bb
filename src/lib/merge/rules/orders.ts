// Orders: build the piece asked for in time, and earn steps.
import type { GameEvent, Order, Turn } from './game';
import type { Ruleset } from './ruleset';

/** The nth order with all its time. After the last, `piece` is null. */
export function nthOrder({ orders }: Ruleset, nth: number, filled: number): Order {
  const { piece = null, within = 0 } = orders!.list[nth] ?? {};
  return { nth, piece, left: within, filled };
}

/** Only a merge fills an order, at any link of its chain. */
export const fills = (order: Order, events: readonly GameEvent[]): boolean =>
  events.some((event) => event.kind === 'merged' && event.into === order.piece);

/** Fills the order, or lets a step of its time pass. Enough filled orders bring the landmark to hand. */
export function serveOrder({ rules, game, events }: Turn): void {
  const { order } = game;
  if (!order?.piece) return;
  const { list, needed } = rules.orders!;
  const filled = fills(order, events);
  if (filled) {
    const { steps, points } = list[order.nth];
    if (game.steps !== null) game.steps += steps;
    events.push({ kind: 'filled', piece: order.piece, steps, points });
    if (order.filled + 1 === needed) game.waiting = [rules.land!.landmark, ...game.waiting];
  } else if (order.left > 1) {
    game.order = { ...order, left: order.left - 1 };
    return;
  } else events.push({ kind: 'missed', piece: order.piece });

  game.order = nthOrder(rules, order.nth + 1, order.filled + Number(filled));
  if (game.order.piece) events.push({ kind: 'ordered', piece: game.order.piece, within: game.order.left });
}
