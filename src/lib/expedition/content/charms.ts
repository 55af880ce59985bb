// The sixteen phrases of the first ruleset's charms. Times are in ticks, 30 to the second.
import type { CharmRules } from '../rules/ruleset';

// prettier-ignore
export const CHARMS: CharmRules = {
  slots: 3,
  pouch: 3,
  giftDay: 2,
  below: {
    heaven: { when: { on: 'hit', every: 1, once: true }, strength: 2 },
    earth: { when: { on: 'neighbourFall', every: 1 }, strength: 1.5 },
    thunder: { when: { on: 'overcome', every: 3 }, strength: 1.6 },
    wind: { when: { on: 'tick', every: 120 }, strength: 1.2 },
    water: { when: { on: 'belowHalf', every: 1, once: true }, strength: 2.6 },
    fire: { when: { on: 'kill', every: 1 }, strength: 1.6 },
    mountain: { when: { on: 'struck', every: 8 }, strength: 1.2 },
    lake: { when: { on: 'fedTick', every: 75 }, strength: 1 },
  },
  above: {
    heaven: { at: 'self', does: [{ type: 'strengthen', amount: 0.15, per: 'hit' }] },
    earth: { at: 'self', does: [{ type: 'heal', amount: 0.1, per: 'health', overflows: true }] },
    thunder: { at: 'weakestFoe', does: [{ type: 'damage', amount: 2, per: 'hit' }] },
    wind: { at: 'self', does: [{ type: 'status', status: 'hastened', ticks: 27 }] },
    water: { at: 'target', does: [{ type: 'status', status: 'frozen', ticks: 15 }] },
    fire: { at: 'self', reaches: 'foes', radius: 90, does: [{ type: 'damage', amount: 1, per: 'hit' }] },
    mountain: { at: 'self', does: [{ type: 'shield', amount: 0.1, per: 'health' }] },
    lake: { at: 'self', reaches: 'allies', radius: 90, does: [{ type: 'heal', amount: 0.03, per: 'health', overflows: true }] },
  },
  pairs: {},
};
