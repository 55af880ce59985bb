import { GUARDIANS, RULES, STATE, type Point } from '../rules';
import { isLast } from '../worker/messages';
import { HEIGHT } from './bodies';
import type { Actor, Cast } from './cast';
import { MOTIFS } from './motifs';
import type { Pen } from './pen';
import { PAINT } from './sprites';

const FULL_TURN = 2 * Math.PI;
/** The last share of the warning, in which the axe, the skyfire and Houtu are in the air. */
const FLIGHT = 0.45;
const ON_A_UNIT = 5;
const RIM = [
  [PAINT.ink, 7],
  [PAINT.gold, 4],
] as const;

/** From 0 to 1 while a guardian warns of its power, and below 0 at other times. */
function warningOf({ frame, ahead }: Cast, { index }: Actor): number {
  const left = frame.nextPower[index];
  if (!left || left > RULES.powerWarning || frame.state[index] === STATE.dead || isLast(frame)) return -1;
  return Math.min(1, 1 - (left - ahead) / RULES.powerWarning);
}

const flightOf = (cast: Cast, actor: Actor): number => (warningOf(cast, actor) - 1) / FLIGHT + 1;

/** The middle of a guardian's power. On a unit, it follows where that unit is drawn. */
function aimOf({ frame, actors, spread }: Cast, { index }: Actor): Point {
  const x = frame.aimX[index];
  const y = frame.aimY[index];
  return (
    actors.find((on) => Math.hypot(frame.x[on.index] - x, frame.y[on.index] - y) < ON_A_UNIT) ?? {
      x: x * spread,
      y: y * spread,
    }
  );
}

/** Houtu jumps, and her landing is the quake. */
export function leapOf(cast: Cast, actor: Actor): number {
  if (!actor.unit.guardian || actor.unit.element !== 'earth') return 0;
  return 34 * Math.sin(Math.PI * Math.max(0, flightOf(cast, actor)) ** 2);
}

/** Under the units, or it would wash their faces out: the circle that a power will cover. */
export function drawCircles(pen: Pen, cast: Cast): void {
  for (const actor of cast.guardians) {
    const warning = warningOf(cast, actor);
    if (warning >= 0) drawCircle(pen, cast, actor, aimOf(cast, actor), warning);
  }
}

/** Over the units: a guardian's alarm, and what it throws. */
export function drawThrows(pen: Pen, cast: Cast): void {
  for (const actor of cast.guardians) {
    if (warningOf(cast, actor) < 0) continue;
    pen.stamp(pen.sprites.alarm, actor.x + actor.radius + 10, actor.y - (actor.radius * HEIGHT) / 1.5, 1.4);
    drawThrow(pen, cast, actor, aimOf(cast, actor));
  }
}

/** It fills as the power comes. */
function drawCircle(
  pen: Pen,
  { spread, calm, view }: Cast,
  actor: Actor,
  { x, y }: Point,
  warning: number,
): void {
  const { element } = actor.unit;
  const radius = Math.max(30, GUARDIANS[element].power.radius) * spread;
  const { left, top, right, bottom } = view;
  const context = pen.at(x, y);
  context.save();
  context.beginPath();
  context.rect(left - x, top - y, right - left, bottom - top);
  context.clip();
  context.fillStyle = MOTIFS[element].colour;
  for (const filled of [calm ? 1 : warning, 1]) {
    context.globalAlpha = 0.3 * (calm ? warning : 1);
    context.beginPath();
    context.arc(0, 0, radius * filled, 0, FULL_TURN);
    context.fill();
  }
  context.globalAlpha = 1;
  if (element === 'metal') {
    context.moveTo(0, 0);
    context.lineTo(actor.x - x, actor.y - y);
  }
  for (const [colour, width] of RIM) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  }
  context.restore();

  const sign = element === 'water' ? pen.sprites.snow : pen.sprites.motifs[actor.kind];
  const signs = Math.round(radius / 12);
  for (let nth = 0; nth < signs; nth++) {
    const angle = (nth / signs) * FULL_TURN + (calm ? 0 : warning);
    const signX = x + radius * Math.cos(angle);
    const signY = y + radius * Math.sin(angle);
    if (signX > left && signX < right && signY > top && signY < bottom)
      pen.stamp(sign, signX, signY, 1, 1, angle + Math.PI / 2);
  }
}

function drawThrow(pen: Pen, cast: Cast, actor: Actor, { x, y }: Point): void {
  const flown = flightOf(cast, actor);
  if (flown < 0) return;
  const left = cast.calm ? 0 : 1 - flown;
  const { meteor, axe } = pen.sprites;
  pen.context.globalAlpha = Math.min(1, flown * (cast.calm ? 1 : 4));
  if (actor.unit.element === 'fire') pen.stamp(meteor, x - 70 * left, y - 190 * left - 15, 1, 1, 1.2);
  if (actor.unit.element === 'metal')
    pen.stamp(axe, x + (actor.x - x) * left, y + (actor.y - y) * left - 12, 1.6, 1.6, -16 * left);
  pen.context.globalAlpha = 1;
}
