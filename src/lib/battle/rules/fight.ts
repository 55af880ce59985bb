import {
  figuresOf,
  radiusOf,
  type Arena,
  type Circle,
  type Ground,
  type Placement,
  type Side,
} from './arena';
import { ELEMENT_ORDER } from './elements';
import { EVENT_SIZE, type EventLog } from './events';
import { Grid } from './grid';
import { GUARDIANS } from './guardians';
import { RULES } from './numbers';

export const STATE = { walking: 0, attacking: 1, dead: 2 } as const;
export const NOBODY = -1;

export interface Outcome {
  winner: Side | null;
  ticks: number;
  /** What each side has left. */
  health: [number, number];
}

/** A fight under way. Each array has one place for each unit, in the order of the placements. */
export class Fight implements EventLog {
  readonly count: number;
  /** Ticks played so far. */
  tick = 0;
  /** Set by the tick that ends the fight. */
  outcome: Outcome | null = null;
  readonly events: Float32Array;
  eventCount = 0;
  /** Each side's health now, and at the start. */
  readonly sideHealth = new Float64Array(2);
  readonly sideMaxHealth = new Float64Array(2);

  readonly side: Uint8Array;
  /** An index into `ELEMENT_ORDER`. */
  readonly element: Uint8Array;
  readonly radius: Float64Array;
  readonly maxHealth: Float64Array;
  readonly hit: Float64Array;
  readonly range: Float64Array;
  /** Per tick. */
  readonly speed: Float64Array;

  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly health: Float64Array;
  /** One of `STATE`. */
  readonly state: Uint8Array;
  /** The foe it goes for, and the ally that feeds it: a unit's index, or `NOBODY`. */
  readonly target: Int32Array;
  readonly feeder: Int32Array;
  /** Ticks of attacking until its next hit: `RULES.hitEvery` on the tick of a hit, then down to 1. */
  readonly nextHit: Int32Array;
  /** Ticks left of each effect. A frozen unit neither walks nor hits. */
  readonly slowed: Int32Array;
  readonly weakened: Int32Array;
  readonly favoured: Int32Array;
  readonly frozen: Int32Array;
  /** Damage so far. */
  readonly dealt: Float64Array;
  readonly taken: Float64Array;

  /** The indices of the guardians. */
  readonly guardians: number[] = [];
  /** Ticks until a guardian fires. From `RULES.powerWarning` down, the aim is the centre of its mark. */
  readonly nextPower: Int32Array;
  readonly aimX: Float64Array;
  readonly aimY: Float64Array;
  /** The unit that the mark follows, or `NOBODY`. */
  readonly marked: Int32Array;

  // The rest is the tick's own working space.
  readonly vx: Float64Array;
  readonly vy: Float64Array;
  readonly harm: Float64Array;
  readonly inflicted: Uint8Array;
  readonly pushX: Float64Array;
  readonly pushY: Float64Array;
  readonly bumpX: Float64Array;
  readonly bumpY: Float64Array;
  readonly bumps: Int32Array;
  readonly grid: Grid;
  readonly rocks: readonly Circle[];
  readonly grounds: readonly Ground[];
  readonly halfWidth: number;
  readonly halfHeight: number;

  constructor(placements: readonly Placement[], arena: Arena, cellSize: number) {
    const count = (this.count = placements.length);
    const reals = (read: (unit: Placement) => number = () => 0): Float64Array =>
      new Float64Array(placements.map(read));
    const wholes = (value = 0): Int32Array => new Int32Array(count).fill(value);

    this.side = new Uint8Array(placements.map((unit) => unit.side));
    this.element = new Uint8Array(placements.map((unit) => ELEMENT_ORDER.indexOf(unit.element)));
    this.radius = reals(radiusOf);
    this.maxHealth = reals((unit) => figuresOf(unit).health);
    this.hit = reals((unit) => figuresOf(unit).hit);
    this.range = reals((unit) => figuresOf(unit).range);
    this.speed = reals((unit) => figuresOf(unit).speed / RULES.ticksPerSecond);
    this.x = reals((unit) => unit.x);
    this.y = reals((unit) => unit.y);
    this.health = this.maxHealth.slice();
    this.state = new Uint8Array(count);
    this.target = wholes(NOBODY);
    this.feeder = wholes(NOBODY);
    this.nextHit = wholes(RULES.hitEvery);
    this.slowed = wholes();
    this.weakened = wholes();
    this.favoured = wholes();
    this.frozen = wholes();
    this.dealt = reals();
    this.taken = reals();
    this.nextPower = wholes();
    this.aimX = reals();
    this.aimY = reals();
    this.marked = wholes(NOBODY);
    this.vx = reals();
    this.vy = reals();
    this.harm = reals();
    this.inflicted = new Uint8Array(count);
    this.pushX = reals();
    this.pushY = reals();
    this.bumpX = reals();
    this.bumpY = reals();
    this.bumps = wholes();
    this.grid = new Grid(this, arena, cellSize);
    this.rocks = arena.terrain?.rocks ?? [];
    this.grounds = arena.terrain?.grounds ?? [];
    this.halfWidth = arena.width / 2;
    this.halfHeight = arena.height / 2;

    placements.forEach(({ side, element, guardian }, i) => {
      this.sideMaxHealth[side] += this.maxHealth[i];
      if (!guardian) return;
      this.guardians.push(i);
      this.nextPower[i] = GUARDIANS[element].power.every * RULES.ticksPerSecond;
    });
    // In one tick each unit can hit, fall, and be reached by every guardian.
    this.events = new Float32Array((count + 1) * (2 + this.guardians.length) * EVENT_SIZE);
  }
}
