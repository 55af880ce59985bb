/** Every number of a fight that is not an element's or a guardian's own. Times are in ticks. */
export const RULES = {
  ticksPerSecond: 30,
  unitRadius: 14,
  guardianRadius: 24,
  lookEvery: 10,
  /** The hunted element counts as this share of its distance. */
  huntedDistance: 0.5,
  /** How near an ally must be to feed a unit, or for metal to guard it. */
  allyReach: 90,
  ticksToTopSpeed: 8,
  /** An attacker walks again only this far past its range, or it would jitter. */
  rangeSlack: 8,
  hitEvery: 15,
  onOvercome: 1.5,
  onOvercomer: 0.75,
  onFeeder: 1.2,
  splash: 0.1,
  effectLasts: 45,
  slowedSpeed: 0.6,
  weakenedHit: 0.8,
  fedHit: 1.3,
  fedHealPerSecond: 0.005,
  /** A unit on its own element's ground hits this much harder, until `favourLasts` after it leaves. */
  favouredHit: 1.6,
  favourLasts: 360,
  powerWarning: 30,
  rageAfter: 660,
  ragePerSecond: 0.35,
  timeLimit: 1800,
  /** Each of two overlapping units gives way by this share of the overlap. */
  giveWay: 0.25,
} as const;

/** Cuts a term to 1/1024, alike for both signs, so that a sum of terms is the same in any order. */
export const exact = (term: number): number => ((term * 1024) | 0) / 1024;
