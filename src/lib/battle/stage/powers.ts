// A power on its way: the circle that it will cover, and what is thrown at it.
import { STATE, type Point } from '../rules/engine';
import { abilityLookOf, type AbilityLook } from './ability-looks';
import { PAINT } from './canvas';
import { MOTIFS } from './element-looks';
import { isLast } from './frame';
import type { Painter } from './painter';
import type { ShownUnit, StageState } from './state';

const FULL_TURN = 2 * Math.PI;
/** The last share of the warning, in which a thrown thing or a leaping unit is in the air. */
const FLIGHT = 0.45;
const ON_A_UNIT = 5;
const LEAST_RADIUS = 30;
const RIM = [
  [PAINT.ink, 7],
  [PAINT.gold, 4],
] as const;

interface Warning {
  unit: ShownUnit;
  look: AbilityLook;
  /** From 0 to 1. */
  progress: number;
  aim: Point;
  radius: number;
}

function warningOf(state: StageState, unit: ShownUnit): Warning | undefined {
  const { frame, ahead, thinning } = state;
  const { power, index } = unit;
  if (!power || frame.state[index] === STATE.dead || isLast(frame)) return;
  const [left, warning] = [frame.nextPower[index], power.when.warning!];
  if (!left || left > warning || (!unit.kind.guardian && index % thinning)) return;
  return {
    unit,
    look: abilityLookOf(power, unit.element),
    progress: Math.min(1, 1 - (left - ahead) / warning),
    aim: aimOf(state, unit),
    radius: Math.max(LEAST_RADIUS, power.then.radius ?? 0) * state.spread,
  };
}

export const warningsOf = (state: StageState): Warning[] =>
  state.units.flatMap((unit) => warningOf(state, unit) ?? []);

/** Below 0 until the flight begins. */
const flownOf = ({ progress }: Warning): number => (progress - 1) / FLIGHT + 1;

/** The middle of a power. On a unit, it follows where that unit is drawn. */
function aimOf({ frame, units, spread }: StageState, { index }: ShownUnit): Point {
  const x = frame.aimX[index];
  const y = frame.aimY[index];
  const isThere = (on: ShownUnit): boolean =>
    Math.hypot(frame.x[on.index] - x, frame.y[on.index] - y) < ON_A_UNIT;
  return units.find(isThere) ?? { x: x * spread, y: y * spread };
}

export function leapOf(state: StageState, unit: ShownUnit): number {
  const warning = warningOf(state, unit);
  return warning?.look.leap ? warning.look.leap * Math.sin(Math.PI * Math.max(0, flownOf(warning)) ** 2) : 0;
}

/** It fills as the power comes. It goes under the units, or it would wash their faces out. */
export function drawCircle(painter: Painter, { reducedMotion, view }: StageState, warning: Warning): void {
  const { unit, look, progress, radius } = warning;
  const { guardian } = unit.kind;
  const { x, y } = warning.aim;
  const { left, top, right, bottom } = view;
  const context = painter.at(x, y);
  context.save();
  context.beginPath();
  context.rect(left - x, top - y, right - left, bottom - top);
  context.clip();
  context.fillStyle = MOTIFS[unit.element].colour;
  for (const filled of [reducedMotion ? 1 : progress, 1]) {
    context.globalAlpha = (guardian ? 0.3 : 0.12) * (reducedMotion ? progress : 1);
    context.beginPath();
    context.arc(0, 0, radius * filled, 0, FULL_TURN);
    context.fill();
  }
  context.globalAlpha = 1;
  if (look.thrown?.from === 'hand') {
    context.moveTo(0, 0);
    context.lineTo(unit.x - x, unit.y - y);
  }
  for (const [colour, width] of guardian ? RIM : [[MOTIFS[unit.element].colour, 2] as const]) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  }
  context.restore();
  if (!guardian) return;

  const sign = look.sign ? painter.sprites.shape(look.sign) : painter.sprites.motif(unit.element);
  const signs = Math.round(radius / 12);
  for (let nth = 0; nth < signs; nth++) {
    const angle = (nth / signs) * FULL_TURN + (reducedMotion ? 0 : progress);
    const signX = x + radius * Math.cos(angle);
    const signY = y + radius * Math.sin(angle);
    if (signX > left && signX < right && signY > top && signY < bottom)
      painter.stamp(sign, signX, signY, 1, 1, angle + Math.PI / 2);
  }
}

/** Over the units: the alarm beside a guardian that warns, and what is thrown. */
export function drawThrow(painter: Painter, { reducedMotion }: StageState, warning: Warning): void {
  const { sprites, context } = painter;
  const { unit, aim } = warning;
  const { thrown } = warning.look;
  if (unit.kind.guardian)
    painter.stamp(sprites.seal('alarm'), unit.x + unit.radius + 10, unit.crown + 4, 1.4);
  const flown = flownOf(warning);
  if (!thrown || flown < 0) return;

  const left = reducedMotion ? 0 : 1 - flown;
  const [dx, dy] = thrown.from === 'sky' ? [-70, -190] : [unit.x - aim.x, unit.y - aim.y];
  const [sprite, size] = thrown.shape
    ? [sprites.shape(thrown.shape), thrown.size]
    : [sprites.motif(unit.element, thrown.size), 1];
  const turn = thrown.spin ? thrown.spin * left : Math.atan2(-dy, -dx);
  context.globalAlpha = Math.min(1, flown * (reducedMotion ? 1 : 4));
  painter.stamp(sprite, aim.x + dx * left, aim.y + dy * left - 14, size, size, turn);
  context.globalAlpha = 1;
}
