import type { Element, Figures } from './elements';

export type GuardianKind = 'goumang' | 'zhurong' | 'houtu' | 'rushou' | 'xuanming';

export interface Power {
  /** Seconds from one firing to the next, and to the first. */
  every: number;
  /** Of the circle that it covers, round the fight's `aimX` and `aimY`. */
  radius: number;
  /** Health given or taken, whatever the cycles say; for the frost, seconds. */
  amount: number;
}

interface GuardianRules extends Figures {
  kind: GuardianKind;
  power: Power;
}

// prettier-ignore
export const GUARDIANS: Record<Element, GuardianRules> = {
  /** Heals his allies, but not himself, in a circle round him. */
  wood:  { kind: 'goumang',  health: 4500, hit: 50, range: 75, speed: 10, power: { every: 3, radius: 120, amount: 500 } },
  /** Marks the thickest crowd of foes, and burns those still inside the mark. */
  fire:  { kind: 'zhurong',  health: 5000, hit: 70, range: 65, speed: 30, power: { every: 4, radius: 55,  amount: 300 } },
  /** Hurts and throws back the foes in a circle round her. */
  earth: { kind: 'houtu',    health: 7000, hit: 60, range: 75, speed: 20, power: { every: 4, radius: 66,  amount: 450 } },
  /** Throws his axe at the one foe farthest from him. The mark follows that foe. */
  metal: { kind: 'rushou',   health: 6000, hit: 60, range: 65, speed: 30, power: { every: 4, radius: 20,  amount: 1500 } },
  /** Freezes the foes in a circle round him that no ally feeds. */
  water: { kind: 'xuanming', health: 6000, hit: 80, range: 70, speed: 30, power: { every: 5, radius: 150, amount: 3 } },
};

/** How far Houtu's quake throws a unit that nothing stops. */
export const QUAKE_THROW = 50;
