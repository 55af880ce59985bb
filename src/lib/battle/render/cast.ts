import { ELEMENT_ORDER, figuresOf, NOBODY, radiusOf, type Arena, type Placement } from '../rules';
import { blankFrame, type Frame } from '../worker/messages';
import { View, type Shot } from './camera';
import { deepenCrowd, makeElbowRoom } from './elbow-room';

/** More units than this are drawn more simply, and only some of their effects are shown. */
const CROWD = 60;
/** A unit turns only to a target this far to its other side, or it would flicker. */
const TURN_GAP = 8;
/** How long a body takes to give way to its neighbours. */
const GIVING_WAY_MS = 160;

/** One unit as it is shown. Times are seconds of the cast's clock. */
export class Actor {
  readonly kind: number;
  readonly radius: number;
  readonly maxHealth: number;
  x: number;
  y: number;
  /** How far it is drawn from its true place, and how far its neighbours would have it be. */
  shiftX = 0;
  shiftY = 0;
  wishX = 0;
  wishY = 0;
  facing = 1;
  hurtAt = -Infinity;
  hurtBy: Actor = this;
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
  /** From the back of the stage to the front. */
  readonly depth: Actor[];
  readonly crowded: boolean;
  /** One actor in this many shows its missiles, threads and numbers. */
  readonly thinning: number;
  readonly view = new View();
  frame: Frame;
  before: Frame;
  /** Seconds of animation. It stands still in a pause. */
  clock = 0;
  frameAt = 0;
  /** Ticks since the last frame came, for movements that count down to a blow. */
  ahead = 0;
  /** Things fade instead of flying. */
  calm = false;
  /** The floor is enlarged this much more than the units, so a point of the arena times this is a point of the picture. */
  spread = 1;

  constructor(
    units: readonly Placement[],
    readonly arena: Arena,
  ) {
    this.actors = units.map((unit, index) => new Actor(unit, index));
    this.guardians = this.actors.filter(({ unit }) => unit.guardian);
    this.depth = [...this.actors].sort((a, b) => a.y - b.y);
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

  /** The share of its health that a side has left. */
  healthOf(side: number): number {
    let left = 0;
    let full = 0;
    for (const { unit, index, maxHealth } of this.actors) {
      if (unit.side !== side) continue;
      left += this.frame.health[index];
      full += maxHealth;
    }
    return left / (full || 1);
  }

  /** Puts everyone this share of the way from the frame before to the last, `elapsed` ms after the move before. */
  move(share: number, shot: Shot, elapsed: number): void {
    const { actors, depth, before, frame, arena } = this;
    const spread = (this.spread = shot.zoom / shot.size);
    this.ahead = share * (frame.tick - before.tick);
    for (let i = 0; i < actors.length; i++) {
      const actor = actors[i];
      actor.x = (before.x[i] + (frame.x[i] - before.x[i]) * share) * spread;
      actor.y = (before.y[i] + (frame.y[i] - before.y[i]) * share) * spread;
      const gap = frame.target[i] === NOBODY ? 0 : frame.x[frame.target[i]] - frame.x[i];
      if (Math.abs(gap) > TURN_GAP) actor.facing = Math.sign(gap);
    }
    const haste = frame.jumped ? 1 : Math.min(1, elapsed / GIVING_WAY_MS);
    this.view.frame(shot, arena);
    if (this.crowded) deepenCrowd(this, haste);
    else makeElbowRoom(this, haste);
    for (let i = 0; i < actors.length; i++) {
      actors[i].x += actors[i].shiftX;
      actors[i].y += actors[i].shiftY;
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
