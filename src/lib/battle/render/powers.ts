import { GUARDIANS, RULES, STATE } from '../rules';
import { isLast } from '../worker/messages';
import type { Actor, Cast } from './cast';
import { MOTIFS } from './motifs';
import type { Pen } from './pen';
import { HEIGHT, PAINT } from './sprites';

const FULL_TURN = 2 * Math.PI;
/** The last share of the warning, in which the axe, the skyfire and Houtu are in the air. */
const FLIGHT = 0.45;
const DASHES = [8, 6];

/** From 0 to 1 while a guardian warns of its power, and below 0 at other times. */
function warningOf({ frame, ahead }: Cast, { index }: Actor): number {
  const left = frame.nextPower[index];
  if (!left || left > RULES.powerWarning || frame.state[index] === STATE.dead || isLast(frame)) return -1;
  return Math.min(1, 1 - (left - ahead) / RULES.powerWarning);
}

const flightOf = (cast: Cast, actor: Actor): number => (warningOf(cast, actor) - 1) / FLIGHT + 1;

/** Houtu jumps, and her landing is the quake. */
export function leapOf(cast: Cast, actor: Actor): number {
  if (!actor.unit.guardian || actor.unit.element !== 'earth') return 0;
  return 34 * Math.sin(Math.PI * Math.max(0, flightOf(cast, actor)) ** 2);
}

/** On the floor: the circle that a power will cover, filling as it comes. */
export function drawWarnings(pen: Pen, cast: Cast): void {
  for (let g = 0; g < cast.guardians.length; g++) {
    const actor = cast.guardians[g];
    const warning = warningOf(cast, actor);
    if (warning < 0) continue;
    const { element } = actor.unit;
    const radius = Math.max(30, GUARDIANS[element].power.radius);
    const x = cast.frame.aimX[actor.index];
    const y = cast.frame.aimY[actor.index];
    const context = pen.at(x, y);
    context.save();
    context.beginPath();
    context.rect(-x - cast.arena.width / 2, -y - cast.arena.height / 2, cast.arena.width, cast.arena.height);
    context.clip();
    context.fillStyle = MOTIFS[element].colour;
    context.strokeStyle = PAINT.sides[0];
    context.lineWidth = 3;
    context.globalAlpha = cast.calm ? 0.5 * warning : 0.4;
    context.beginPath();
    context.arc(0, 0, cast.calm ? radius : radius * warning, 0, FULL_TURN);
    context.fill();
    context.beginPath();
    context.arc(0, 0, radius, 0, FULL_TURN);
    context.globalAlpha = 0.2;
    context.fill();
    context.globalAlpha = 1;
    if (element === 'metal') {
      context.moveTo(0, 0);
      context.lineTo(actor.x - x, actor.y - y);
    }
    context.setLineDash(DASHES);
    context.stroke();
    context.restore();

    const sign = element === 'water' ? pen.sprites.snow : pen.sprites.motifs[actor.kind];
    const signs = Math.round(radius / 9);
    for (let nth = 0; nth < signs; nth++) {
      const angle = (nth / signs) * FULL_TURN + (cast.calm ? 0 : warning);
      const signX = x + radius * Math.cos(angle);
      const signY = y + radius * Math.sin(angle);
      if (2 * Math.abs(signX) < cast.arena.width && 2 * Math.abs(signY) < cast.arena.height)
        pen.stamp(sign, signX, signY, 1, 1, angle + Math.PI / 2);
    }
  }
}

/** In the air: the alarm over a guardian, and what it throws. */
export function drawThrows(pen: Pen, cast: Cast): void {
  for (let g = 0; g < cast.guardians.length; g++) {
    const actor = cast.guardians[g];
    if (warningOf(cast, actor) < 0) continue;
    pen.stamp(pen.sprites.alarm, actor.x + actor.radius + 10, actor.y - (actor.radius * HEIGHT) / 1.5, 1.2);
    const flown = flightOf(cast, actor);
    if (flown < 0) continue;
    const left = cast.calm ? 0 : 1 - flown;
    const x = cast.frame.aimX[actor.index];
    const y = cast.frame.aimY[actor.index];
    pen.context.globalAlpha = Math.min(1, flown * (cast.calm ? 1 : 4));
    if (actor.unit.element === 'fire')
      pen.stamp(pen.sprites.meteor, x - 70 * left, y - 190 * left - 15, 1, 1, 1.2);
    if (actor.unit.element === 'metal')
      pen.stamp(
        pen.sprites.axe,
        x + (actor.x - x) * left,
        y + (actor.y - y) * left - 12,
        1.2,
        1.2,
        -16 * left,
      );
    pen.context.globalAlpha = 1;
  }
}
