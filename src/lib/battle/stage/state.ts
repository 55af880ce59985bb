import {
  abilitiesOf,
  EVENT,
  kindOf,
  NOBODY,
  powerOf,
  type Ability,
  type Arena,
  type Element,
  type FightNumbers,
  type Placement,
  type UnitKind,
  type FightSetup,
} from '../rules/engine';
import { BODY, HEIGHT } from './bodies';
import type { Shot } from './camera';
import { forEachEvent, isLast, standingFrame, type Frame } from './frame';
import { isGrand } from './masters';
import type { Warning } from './powers';
import { spaceCrowd, spaceUnits } from './spacing';

/** More units than this are drawn more simply, and only some of their effects are shown. */
const CROWD = 60;
/** More than this fill the floor: they keep upright, and throw fewer sparks. */
const BUSY = 24;
/** A unit turns only to a target this far to its other side, or it would flicker. */
const TURN_GAP = 8;
/** How long a body takes to give way to its neighbours. */
const GIVING_WAY_MS = 160;

/** One unit as it is drawn. Times are seconds of the stage's clock. */
export class ShownUnit {
  readonly kind: UnitKind;
  readonly abilities: Ability[];
  readonly power?: Ability;
  /** A guardian, whether it leads the foe or serves in a camp. */
  readonly grand: boolean;
  readonly element: Element;
  readonly side: number;
  readonly radius: number;
  readonly maxHealth: number;
  /** The same for all units that look alike. */
  readonly bodyKey: string;
  x: number;
  y: number;
  /** How far it is drawn from its true place, and how far its neighbours would have it be. */
  shiftX = 0;
  shiftY = 0;
  wishX = 0;
  wishY = 0;
  facing = 1;
  /** Its power on its way, in the picture being drawn. */
  warning?: Warning;
  hurtAt = -Infinity;
  hurtBy: ShownUnit = this;
  fellAt = -Infinity;
  numberAt = -Infinity;

  constructor(
    setup: FightSetup,
    readonly placement: Placement,
    readonly index: number,
  ) {
    this.kind = kindOf(setup.ruleset, placement);
    this.abilities = abilitiesOf(setup, placement);
    this.power = powerOf(this.kind);
    this.grand = isGrand(this.kind);
    this.element = placement.element;
    this.side = placement.side;
    this.radius = this.kind.radius;
    this.maxHealth = this.kind.figures.health;
    this.bodyKey = `${this.kind.id} ${this.side} ${this.radius}`;
    this.x = placement.x;
    this.y = placement.y;
  }

  get feet(): number {
    return this.y + this.radius * BODY.feet;
  }

  get crown(): number {
    return this.feet - this.radius * HEIGHT;
  }
}

/** Everyone on the stage, between the last two frames. */
export class StageState {
  readonly arena: Arena;
  readonly numbers: FightNumbers;
  readonly units: ShownUnit[];
  /** From the back of the stage to the front. */
  readonly byDepth: ShownUnit[];
  readonly busy: boolean;
  readonly crowded: boolean;
  /** One unit in this many shows its missiles, threads and numbers. */
  readonly thinning: number;
  /** What the rim encloses, in the units that the figures are drawn in. */
  readonly view = { left: 0, top: 0, right: 0, bottom: 0 };
  frame: Frame;
  before: Frame;
  /** Seconds of animation, and their count when the last frame came. It stands still in a pause. */
  clock = 0;
  frameAt = 0;
  /** Ticks since the last frame came, for movements that count down to a blow. */
  ahead = 0;
  reducedMotion = false;
  /** The floor is enlarged this much more than the units, so a point of the arena times this is a point of the picture. */
  spread = 1;

  /** `ringed` are the indices of the units to point out. */
  constructor(
    setup: FightSetup,
    readonly ringed: readonly number[] = [],
  ) {
    this.arena = setup.arena;
    this.numbers = setup.ruleset.numbers;
    this.units = setup.placements.map((placement, index) => new ShownUnit(setup, placement, index));
    this.byDepth = [...this.units].sort((a, b) => a.y - b.y);
    this.busy = this.units.length > BUSY;
    this.crowded = this.units.length > CROWD;
    this.thinning = Math.ceil(this.units.length / CROWD);
    this.frame = this.before = standingFrame(setup);
  }

  /** Seconds since the fight ended, and below 0 until then. */
  get sinceEnd(): number {
    return isLast(this.frame) ? this.clock - this.frameAt : -1;
  }

  receive(frame: Frame): void {
    this.before = frame.jumped ? frame : this.frame;
    this.frame = frame;
    this.frameAt = this.clock;
    if (frame.jumped) for (const unit of this.units) unit.hurtAt = unit.fellAt = -Infinity;
    // A leap was drawn as its warning ended, so the leaper must not be seen to make the journey again.
    forEachEvent(frame, (event, i) => {
      if (event === EVENT.leap) [this.before.x[i], this.before.y[i]] = [frame.x[i], frame.y[i]];
    });
  }

  /** The share of its health that a side has left. */
  healthOf(side: number): number {
    let left = 0;
    let full = 0;
    for (const unit of this.units) {
      if (unit.side !== side) continue;
      left += this.frame.health[unit.index];
      full += unit.maxHealth;
    }
    return left / (full || 1);
  }

  /** Puts everyone this share of the way from the frame before to the last, `elapsed` ms after the move before. */
  move(share: number, shot: Shot, elapsed: number): void {
    const { units, before, frame, arena, view } = this;
    const spread = (this.spread = shot.zoom / shot.size);
    this.ahead = share * frame.span;
    view.left = (-arena.width / 2 - shot.x) / shot.size;
    view.right = (arena.width / 2 - shot.x) / shot.size;
    view.top = (-arena.height / 2 - shot.y) / shot.size;
    view.bottom = (arena.height / 2 - shot.y) / shot.size;

    for (let i = 0; i < units.length; i++) {
      const unit = units[i];
      unit.x = (before.x[i] + (frame.x[i] - before.x[i]) * share) * spread;
      unit.y = (before.y[i] + (frame.y[i] - before.y[i]) * share) * spread;
      const gap = frame.target[i] === NOBODY ? 0 : frame.x[frame.target[i]] - frame.x[i];
      if (Math.abs(gap) > TURN_GAP) unit.facing = Math.sign(gap);
    }
    const haste = frame.jumped ? 1 : Math.min(1, elapsed / GIVING_WAY_MS);
    (this.crowded ? spaceCrowd : spaceUnits)(this, haste);
    for (const unit of units) {
      unit.x += unit.shiftX;
      unit.y += unit.shiftY;
    }
    this.#sortByDepth();
  }

  /** The order hardly changes between frames, which suits an insertion sort. */
  #sortByDepth(): void {
    const { byDepth } = this;
    for (let i = 1; i < byDepth.length; i++) {
      const moved = byDepth[i];
      let place = i;
      for (; place > 0 && byDepth[place - 1].y > moved.y; place--) byDepth[place] = byDepth[place - 1];
      byDepth[place] = moved;
    }
  }
}
