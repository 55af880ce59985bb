import { COUNTED, type Ability } from './ability';
import { isInside, obstaclesOf } from './arena';
import type { Arena, Box, Circle, Ground, Placement, Side } from './arena';
import { ELEMENT_ORDER, type Element } from './elements';
import { EVENT_SIZE, type EventLog } from './events';
import { Grid } from './grid';
import {
  hitFactor,
  kindOf,
  TICKS_PER_SECOND,
  type Feature,
  type FightNumbers,
  type Ruleset,
  type UnitKind,
} from './ruleset';

export const STATE = { walking: 0, attacking: 1, dead: 2 } as const;
/** Under a ruleset with `ranks`, a unit starts out marching or holding, and once free stays free. */
export const STANCE = { free: 0, marching: 1, holding: 2 } as const;
export const NOBODY = -1;

/** All that a fight follows from. Plain data. */
export interface FightSetup {
  ruleset: Ruleset;
  placements: readonly Placement[];
  arena: Arena;
  /** By side: what each of its units has on top of its kind's own. */
  sides?: readonly { abilities: readonly Ability[] }[];
}

export interface Outcome {
  winner: Side | null;
  ticks: number;
  /** What each side has left. */
  health: [number, number];
}

/** Events name an ability by its place in this list. */
export function abilitiesOf({ ruleset, sides }: FightSetup, unit: Placement): Ability[] {
  return [...kindOf(ruleset, unit).abilities, ...(sides?.[unit.side]?.abilities ?? [])];
}

/** One unit's count towards one of its abilities. */
export interface Counter {
  readonly owner: number;
  readonly ability: Ability;
  /** Its place in `abilitiesOf`. */
  readonly index: number;
  /** One of `COUNTED`. */
  readonly counts: number;
  /** How many more until it fires. */
  left: number;
  isDue: boolean;
}

/** A fight under way. Each array has one place for each unit, in the order of the placements. */
export class Fight implements EventLog {
  readonly count: number;
  readonly numbers: FightNumbers;
  /** Ticks played so far. */
  tick = 0;
  /** Set by the tick that ends the fight. */
  outcome: Outcome | null = null;
  events: Float32Array;
  eventCount = 0;
  /** Each side's health now, and at the start. */
  readonly sideHealth = new Float64Array(2);
  readonly sideMaxHealth = new Float64Array(2);

  readonly kinds: readonly UnitKind[];
  readonly side: Uint8Array;
  /** Its own element, and those that it hunts and guards: an index into `ELEMENT_ORDER`, or −1. */
  readonly element: Uint8Array;
  readonly hunts: Int8Array;
  readonly guards: Int8Array;
  readonly radius: Float64Array;
  readonly maxHealth: Float64Array;
  readonly hit: Float64Array;
  readonly range: Float64Array;
  /** Per tick. */
  readonly speed: Float64Array;
  /** 0 unless it is ranged. */
  readonly keepsAway: Float64Array;

  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly health: Float64Array;
  readonly shield: Float64Array;
  /** One of `STATE`. */
  readonly state: Uint8Array;
  /** One of `STANCE`. */
  readonly stance: Uint8Array;
  /** What the patch under it does to it. */
  readonly underfoot: (Feature | null)[];
  /** The foe it goes for, and the ally that feeds it: a unit's index, or `NOBODY`. */
  readonly target: Int32Array;
  readonly feeder: Int32Array;
  /** Ticks of attacking until its next hit: `hitEvery` on the tick of a hit, then down to 1. */
  readonly nextHit: Int32Array;
  /** Ticks left of each status, and of a ground's favour. */
  readonly slowed: Int32Array;
  readonly weakened: Int32Array;
  readonly hastened: Int32Array;
  readonly frozen: Int32Array;
  readonly parted: Int32Array;
  readonly favoured: Int32Array;
  /** Ticks for which it must go for its `lure`. */
  readonly drawn: Int32Array;
  readonly lure: Int32Array;
  /** Damage so far. */
  readonly dealt: Float64Array;
  readonly taken: Float64Array;

  /** The indices of the guardians. */
  readonly guardians: number[] = [];
  /** Ticks until a unit's power fires. From its warning on, the aim is the centre of its mark. */
  readonly nextPower: Int32Array;
  readonly aimX: Float64Array;
  readonly aimY: Float64Array;
  /** The unit that the mark follows, or `NOBODY`. */
  readonly marked: Int32Array;

  // The rest is the tick's own working space.
  /** By unit. */
  readonly counters: Counter[][] = [];
  /** Those that count ticks. */
  readonly timers: Counter[] = [];
  /** Those that fire at the next `useAbilities`. */
  readonly due: Counter[] = [];
  /** A bit for each of `COUNTED` that anybody counts, so that the rest cost nothing. */
  readonly counted: number = 0;
  /** `hitFactor`, by the attacker's element and then the victim's. */
  readonly factors: Float64Array[];
  readonly vx: Float64Array;
  readonly vy: Float64Array;
  /** What this tick has done to each unit so far. It takes hold as the tick ends. */
  readonly harm: Float64Array;
  readonly healing: Float64Array;
  readonly inflicted: Record<'slowed' | 'weakened' | 'hastened' | 'parted', Int32Array>;
  /** The tick in which it was last drawn. */
  readonly drawnAt: Int32Array;
  /** What `aims.ts` has worked out, and in which tick. */
  readonly surveys = new Map<string, { tick: number; values: number[] }>();
  /** Whether any blow can be lessened, by a patch or a `blowCap`. */
  readonly softens: boolean;
  readonly heaviestBlow: Float64Array;
  readonly heaviestFrom: Int32Array;
  readonly pushX: Float64Array;
  readonly pushY: Float64Array;
  readonly bumpX: Float64Array;
  readonly bumpY: Float64Array;
  readonly bumps: Int32Array;
  readonly grid: Grid;
  /** The largest radius. */
  readonly widest: number;
  /** The rocks, and from `firstCliff` on the cliffs. */
  readonly rocks: readonly Circle[];
  readonly firstCliff: number;
  readonly patches: readonly (Box & { feature: Feature })[];
  readonly grounds: readonly Ground[];
  readonly halfWidth: number;
  readonly halfHeight: number;

  constructor(setup: FightSetup, cellSize: number) {
    const { ruleset, placements, arena } = setup;
    const count = (this.count = placements.length);
    const kinds = (this.kinds = placements.map((unit) => kindOf(ruleset, unit)));
    const reals = (values?: number[]): Float64Array =>
      values ? new Float64Array(values) : new Float64Array(count);
    const wholes = (value = 0): Int32Array => new Int32Array(count).fill(value);
    const indexOf = (element?: Element): number => (element ? ELEMENT_ORDER.indexOf(element) : -1);

    this.numbers = ruleset.numbers;
    this.events = new Float32Array((count + 1) * EVENT_SIZE);
    this.side = new Uint8Array(placements.map((unit) => unit.side));
    this.element = new Uint8Array(kinds.map((kind) => indexOf(kind.element)));
    this.hunts = new Int8Array(kinds.map((kind) => indexOf(kind.hunts)));
    this.guards = new Int8Array(kinds.map((kind) => indexOf(kind.guards)));
    this.radius = reals(kinds.map((kind) => kind.radius));
    this.maxHealth = reals(kinds.map(({ figures }) => figures.health));
    this.hit = reals(kinds.map(({ figures }) => figures.hit));
    this.range = reals(kinds.map(({ figures }) => figures.range));
    this.speed = reals(kinds.map(({ figures }) => figures.speed / TICKS_PER_SECOND));
    this.keepsAway = reals(kinds.map((kind) => kind.keepsAway ?? 0));
    this.x = reals(placements.map((unit) => unit.x));
    this.y = reals(placements.map((unit) => unit.y));
    this.health = this.maxHealth.slice();
    this.shield = reals();
    this.state = new Uint8Array(count);
    this.target = wholes(NOBODY);
    this.feeder = wholes(NOBODY);
    this.nextHit = wholes(ruleset.numbers.hitEvery);
    this.slowed = wholes();
    this.weakened = wholes();
    this.hastened = wholes();
    this.frozen = wholes();
    this.parted = wholes();
    this.favoured = wholes();
    this.drawn = wholes();
    this.lure = wholes(NOBODY);
    this.drawnAt = wholes(-1);
    this.dealt = reals();
    this.taken = reals();
    this.nextPower = wholes();
    this.aimX = reals();
    this.aimY = reals();
    this.marked = wholes(NOBODY);
    this.factors = ELEMENT_ORDER.map((attacker) =>
      reals(ELEMENT_ORDER.map((victim) => hitFactor(ruleset, attacker, victim))),
    );
    this.vx = reals();
    this.vy = reals();
    this.harm = reals();
    this.healing = reals();
    this.inflicted = { slowed: wholes(), weakened: wholes(), hastened: wholes(), parted: wholes() };
    this.heaviestBlow = reals();
    this.heaviestFrom = wholes(NOBODY);
    this.pushX = reals();
    this.pushY = reals();
    this.bumpX = reals();
    this.bumpY = reals();
    this.bumps = wholes();
    this.grid = new Grid(this, arena, cellSize);
    this.widest = kinds.reduce((widest, kind) => Math.max(widest, kind.radius), 0);
    this.rocks = obstaclesOf(arena);
    this.firstCliff = arena.terrain?.rocks?.length ?? 0;
    this.patches = (arena.terrain?.patches ?? []).map(({ left, top, right, bottom, feature: id }) => {
      const feature = ruleset.features?.[id];
      if (!feature) throw new RangeError(`${ruleset.id} has no feature called ${id}`);
      return { left, top, right, bottom, feature };
    });
    this.underfoot = placements.map((_, unit) => featureUnder(this, unit));
    this.softens = this.patches.length > 0 || kinds.some((kind) => kind.blowCap);
    this.stance = new Uint8Array(count);
    this.grounds = arena.terrain?.grounds ?? [];
    this.halfWidth = arena.width / 2;
    this.halfHeight = arena.height / 2;

    for (const [owner, unit] of placements.entries()) {
      this.sideMaxHealth[unit.side] += this.maxHealth[owner];
      if (kinds[owner].guardian) this.guardians.push(owner);
      if (this.numbers.ranks)
        this.stance[owner] = unit.holds || this.underfoot[owner]?.holds ? STANCE.holding : STANCE.marching;
      this.counters.push([]);
      for (const [index, ability] of abilitiesOf(setup, unit).entries()) {
        const { on, every, warning } = ability.when;
        const counter = { owner, ability, index, counts: COUNTED[on], left: every, isDue: false };
        this.counters[owner].push(counter);
        this.counted |= 1 << counter.counts;
        if (on === 'tick' || on === 'fedTick') this.timers.push(counter);
        if (!warning) continue;
        if (on !== 'tick' || warning >= every || this.nextPower[owner] > 0) {
          throw new RangeError(
            `To warn, ${ability.id} must count more ticks than that, and be its unit's only power`,
          );
        }
        this.nextPower[owner] = every;
      }
    }
  }
}

export function featureUnder({ patches, kinds, x, y }: Fight, unit: number): Feature | null {
  for (let p = 0; p < patches.length; p++) {
    const { feature } = patches[p];
    if (isInside(patches[p], x[unit], y[unit]))
      return feature.spares === kinds[unit].element ? null : feature;
  }
  return null;
}

export const isRaging = (fight: Fight): boolean => fight.tick >= fight.numbers.rageAfter;

/** Whether any unit counts this one of `COUNTED`. */
export const isCounted = (fight: Fight, what: number): boolean => (fight.counted & (1 << what)) !== 0;
