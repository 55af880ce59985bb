import { distance, isInside, lineUpRefusal, nearestSpot, spotRefusal } from '../rules/engine';
import type { Ground, LineUpRefusal, Patch, Placement, Point, UnitKind } from '../rules/engine';
import { isOnFloor, nearestUnit, painted, refusalOf, unitAt, unitToPick, without } from './deploying';
import { sightOf, type DeployContext, type Sight } from './deploying';
import type { Army } from './schemas';

type DeployRefusal = LineUpRefusal | 'noElement' | 'overBudget';

export type DeployEvent =
  | { kind: 'chosen'; chosen: UnitKind }
  | { kind: 'placed' | 'moved' | 'removed'; unit: Placement }
  | { kind: 'refused' };

interface Owner {
  context(): DeployContext;
  army(): Army;
  onchange(army: Army): void;
  onevent(event: DeployEvent): void;
}

/** A press on a unit becomes a drag once it has gone this share of the touch's reach. */
const DRAG_SHARE = 0.3;

/** The hand that deploys: a finger, a mouse or the keyboard's cursor presses, slides and lifts. */
export class Deployer {
  chosen = $state.raw<UnitKind>();
  cardOpen = $state(false);
  /** The index of the unit that can be taken back, or −1. */
  picked = $state(-1);
  /** Where the picked unit is being carried. */
  carried = $state.raw<Placement>();
  refusal = $state<DeployRefusal>();
  /** A foe or some terrain that the player has asked about. */
  inspected = $state.raw<Placement | Ground | Patch>();

  /** The unit that was last put down, until the next touch. */
  #latest = $state.raw<Point>();
  #owner: Owner;
  #pointer = $state.raw<Point>();
  #press: { at: Point; reach: number } | undefined;
  /** The army during a sandbox drag, which is handed over when it ends. */
  #stroke = $state.raw<Army>();

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  get army(): Army {
    return this.#stroke ?? this.#owner.army();
  }

  /** The army without the unit that is being carried. */
  get standing(): Army {
    return this.carried ? without(this.army, this.picked) : this.army;
  }

  get isPressed(): boolean {
    return !!this.#press;
  }

  /** What lifting now would put down. */
  get ghost(): Placement | undefined {
    if (this.picked >= 0) return this.carried;
    return this.#pointer && this.chosen && unitAt(this.#pointer, this.chosen, this.#owner.context());
  }

  /** Why the ghost could not be put down. */
  get ghostRefusal(): LineUpRefusal | null {
    const { ghost, standing } = this;
    const context = this.#owner.context();
    if (!ghost) return null;
    return this.carried
      ? spotRefusal(context.ruleset, ghost, standing, context.arena)
      : refusalOf(ghost, standing, context);
  }

  /** Of the unit in hand, or else the one picked, asked about or just put down. It plays the fight's opening. */
  sight(): Sight | undefined {
    const { ghost, army, inspected } = this;
    const context = this.#owner.context();
    if (ghost && !this.ghostRefusal) {
      const after = this.carried
        ? army.map((unit, i) => (i === this.picked ? ghost : unit))
        : [...army, ghost];
      return sightOf(ghost, after, context);
    }
    const latest = this.#latest;
    const unit =
      context.foes.find((foe) => foe === inspected) ??
      army.find((own, i) => !this.carried && (i === this.picked || (latest && !distance(own, latest))));
    return unit && sightOf(unit, army, context);
  }

  /** The first tap on a name shows its card, and the next puts the card away. */
  choose(kind: UnitKind): void {
    const cardOpen = kind !== this.chosen || !this.cardOpen;
    this.reset();
    this.cardOpen = cardOpen;
    this.chosen = kind;
    this.#owner.onevent({ kind: 'chosen', chosen: kind });
  }

  /** `reach` is how far from a unit, in floor units, still picks it. */
  press(at: Point, reach: number): void {
    const context = this.#owner.context();
    this.reset();
    this.#press = { at, reach };
    this.#pointer = at;
    this.picked = unitToPick(this.army, at, reach, this.chosen, context);
    if (this.picked < 0 && context.limit.kind === 'sandbox') this.#stroke = this.army;
    this.slide(at);
  }

  /** With nothing pressed, this is hovering. No point means that the pointer has left. */
  slide(to?: Point): void {
    const from = this.#pointer;
    this.#pointer = to;
    if (!to || !this.#press) return;
    const { at, reach } = this.#press;
    const context = this.#owner.context();
    const unit = this.army[this.picked];
    if (unit && (this.carried || distance(at, to) > reach * DRAG_SHARE)) {
      const moved = { ...unit, x: unit.x + to.x - at.x, y: unit.y + to.y - at.y };
      this.carried = { ...unit, ...nearestSpot(context.ruleset, moved, unit.side, context.arena) };
    } else if (this.#stroke && this.chosen) {
      this.#stroke = painted(this.#stroke, from ?? to, to, this.chosen, context);
    }
  }

  lift(): void {
    const [press, at, stroke] = [this.#press, this.#pointer, this.#stroke];
    this.#press = this.#stroke = undefined;
    if (!press || !at) return;
    if (this.carried) this.#drop(this.carried);
    else if (stroke && stroke.length > this.army.length) this.#change(stroke, 'placed', stroke.at(-1)!);
    // Sliding off the floor cancels.
    else if (this.picked < 0 && isOnFloor(at, this.#owner.context().arena)) this.#tap(at, press.reach);
  }

  /** A whole tap by a second thumb. A press that the first has not yet lifted carries on after it. */
  tapAside(at: Point, reach: number): void {
    const held = this.#press;
    if (this.carried || (this.#stroke?.length ?? 0) > this.#owner.army().length + 1) return;
    this.press(at, reach);
    this.lift();
    if (held) this.press(held.at, held.reach);
  }

  takeBack(index = this.picked): void {
    const unit = this.army[index];
    if (unit) this.#change(without(this.army, index), 'removed', unit);
  }

  /** Whether the army may fight. If not, it says why. */
  confirm(): boolean {
    const { ruleset, side, arena, limit } = this.#owner.context();
    const refusal = lineUpRefusal(ruleset, this.army, side, arena, limit);
    if (refusal) this.#refuse(refusal === 'tooDear' ? 'overBudget' : refusal);
    return !refusal;
  }

  /** Lets go of everything but the chosen kind. */
  reset(): void {
    this.cardOpen = false;
    this.picked = -1;
    this.carried = this.refusal = this.inspected = this.#latest = this.#press = this.#stroke = undefined;
  }

  /** Places a unit where one may stand. Elsewhere it asks about a foe or the terrain. */
  #tap(at: Point, reach: number): void {
    const context = this.#owner.context();
    const { ruleset, arena, foes } = context;
    const foe: Placement | undefined = foes[nearestUnit(ruleset, foes, at, reach)];
    const patch = arena.terrain?.patches?.find((patch) => isInside(patch, at.x, at.y));
    if (this.chosen) {
      const unit = unitAt(at, this.chosen, context);
      const refusal = refusalOf(unit, this.army, context);
      if (!refusal) return this.#change([...this.army, unit], 'placed', unit);
      if (refusal !== 'outside' || !(foe || patch)) return this.#refuse(refusal);
    }
    this.inspected =
      foe ?? patch ?? arena.terrain?.grounds?.find((ground) => distance(ground, at) <= ground.radius);
    if (!this.inspected) this.#refuse('noElement');
  }

  #drop(unit: Placement): void {
    const { ruleset, arena } = this.#owner.context();
    const refusal = spotRefusal(ruleset, unit, this.standing, arena);
    if (refusal) return this.#refuse(refusal);
    const army = this.army.map((other, i) => (i === this.picked ? unit : other));
    this.#change(army, 'moved', unit);
  }

  #change(army: Army, kind: 'placed' | 'moved' | 'removed', unit: Placement): void {
    this.reset();
    this.#pointer = undefined;
    if (kind !== 'removed') this.#latest = unit;
    this.#owner.onchange(army);
    this.#owner.onevent({ kind, unit });
  }

  #refuse(refusal: DeployRefusal): void {
    this.reset();
    this.refusal = refusal;
    this.#owner.onevent({ kind: 'refused' });
  }
}
