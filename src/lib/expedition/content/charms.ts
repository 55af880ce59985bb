// The sixteen phrases of the first ruleset's charms. Times are in ticks, 30 to the second.
import type { CharmRules } from '../rules/ruleset';

// prettier-ignore
export const CHARMS: CharmRules = {
  slots: 3,
  pouch: 3,
  giftDay: 2,
  below: {
    heaven: { when: { on: 'hit', every: 1, once: true }, strength: 1.8 },
    earth: { when: { on: 'neighbourFall', every: 1 }, strength: 1.3 },
    thunder: { when: { on: 'overcome', every: 3 }, strength: 1.6 },
    wind: { when: { on: 'tick', every: 120 }, strength: 1.2 },
    water: { when: { on: 'belowHalf', every: 1, once: true }, strength: 2.6 },
    fire: { when: { on: 'kill', every: 1 }, strength: 2.2 },
    mountain: { when: { on: 'struck', every: 8 }, strength: 1 },
    lake: { when: { on: 'fedTick', every: 75 }, strength: 1.3 },
  },
  above: {
    heaven: { at: 'self', does: [{ type: 'strengthen', amount: 0.18, per: 'hit' }] },
    earth: { at: 'self', does: [{ type: 'heal', amount: 0.08, per: 'health', overflows: true }] },
    thunder: { at: 'weakestFoe', does: [{ type: 'damage', amount: 2.25, per: 'hit' }] },
    wind: { at: 'self', does: [{ type: 'status', status: 'hastened', ticks: 27 }] },
    water: { at: 'target', does: [{ type: 'status', status: 'frozen', ticks: 20 }] },
    fire: { at: 'self', reaches: 'foes', radius: 90, does: [{ type: 'damage', amount: 1.25, per: 'hit' }] },
    mountain: { at: 'self', does: [{ type: 'shield', amount: 0.08, per: 'health' }] },
    lake: { at: 'self', reaches: 'allies', radius: 90, does: [{ type: 'heal', amount: 0.027, per: 'health', overflows: true }] },
  },
  pairs: {
    'heaven over water': 1.8, 'heaven over mountain': 1.4, 'thunder over wind': 1.6, 'water over wind': 1.4,
    'fire over fire': 1.3, 'fire over lake': 1.4, 'earth over mountain': 0.8, 'mountain over mountain': 0.8,
  },
};
