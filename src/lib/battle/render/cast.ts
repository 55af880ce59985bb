import {
  ELEMENT_ORDER,
  figuresOf,
  NOBODY,
  radiusOf,
  type Arena,
  type Circle,
  type Placement,
} from '../rules';
import { blankFrame, type Frame } from '../worker/messages';

/** More units than this are drawn more simply, and only some of their effects are shown. */
const CROWD = 60;
/** A unit turns only to a target this far to its other side, or it would flicker. */
const TURN_GAP = 8;

/** One unit as it is shown. Times are seconds of the cast's clock. */
export class Actor {
  readonly kind: number;
  readonly radius: number;
  readonly maxHealth: number;
  x: number;
  y: number;
  facing = 1;
  hurtAt = -Infinity;
  fellAt = -Infinity;
  numberAt = -Infinity;

  constructor(
    readonly unit: Placement,
    readonly index: number,
  ) {
    this.kind = ELEMENT_ORDER.indexOf(unit.element);
    this.radius = radiusOf(unit);
    this.maxHealth = figuresOf(unit).health;
    this.x = unit.x;
    this.y = unit.y;
  }
}

/** Everyone on the stage, between the last two frames. */
export class Cast {
  readonly actors: Actor[];
  readonly guardians: Actor[];
  /** Actors and rocks, from the back of the stage to the front. */
  readonly depth: (Actor | Circle)[];
  readonly crowded: boolean;
  /** One actor in this many shows its missiles, threads and numbers. */
  readonly thinning: number;
  frame: Frame;
  before: Frame;
  /** Seconds of animation. It stands still in a pause. */
  clock = 0;
  frameAt = 0;
  /** Ticks since the last frame came, for movements that count down to a blow. */
  ahead = 0;
  /** Things fade instead of flying. */
  calm = false;

  constructor(
    units: readonly Placement[],
    readonly arena: Arena,
  ) {
    this.actors = units.map((unit, index) => new Actor(unit, index));
    this.guardians = this.actors.filter(({ unit }) => unit.guardian);
    this.depth = [...this.actors, ...(arena.terrain?.rocks ?? [])].sort((a, b) => a.y - b.y);
    this.crowded = units.length > CROWD;
    this.thinning = Math.ceil(units.length / CROWD);
    const frame = (this.frame = this.before = blankFrame(units.length));
    for (const { index, x, y, maxHealth } of this.actors) {
      frame.x[index] = x;
      frame.y[index] = y;
      frame.health[index] = maxHealth;
      frame.target[index] = frame.feeder[index] = NOBODY;
    }
  }

  receive(frame: Frame): void {
    this.before = frame.jumped ? frame : this.frame;
    this.frame = frame;
    this.frameAt = this.clock;
    if (frame.jumped) for (const actor of this.actors) actor.hurtAt = actor.fellAt = -Infinity;
  }

  /** Puts everyone this share of the way from the frame before to the last. */
  move(share: number): void {
    const { actors, depth, before, frame } = this;
    this.ahead = share * (frame.tick - before.tick);
    for (let i = 0; i < actors.length; i++) {
      const actor = actors[i];
      actor.x = before.x[i] + (frame.x[i] - before.x[i]) * share;
      actor.y = before.y[i] + (frame.y[i] - before.y[i]) * share;
      const gap = frame.target[i] === NOBODY ? 0 : frame.x[frame.target[i]] - actor.x;
      if (Math.abs(gap) > TURN_GAP) actor.facing = Math.sign(gap);
    }
    // The order hardly changes between frames, which suits an insertion sort.
    for (let i = 1; i < depth.length; i++) {
      const moved = depth[i];
      let place = i;
      for (; place > 0 && depth[place - 1].y > moved.y; place--) depth[place] = depth[place - 1];
      depth[place] = moved;
    }
  }
}
