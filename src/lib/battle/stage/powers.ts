// A power on its way: the circle that it will cover, and what is thrown at it.
import { STATE, type Point } from '../rules/engine';
import { abilityLookOf, type AbilityLook } from './ability-looks';
import { PAINT } from './canvas';
import { MOTIFS } from './element-looks';
import { isLast } from './frame';
import type { Painter } from './painter';
import { SIDE_PAINT } from './sides';
import type { ShownUnit, StageState } from './state';

const FULL_TURN = 2 * Math.PI;
/** The last share of the warning, in which a thrown thing or a leaping unit is in the air. */
const FLIGHT = 0.45;
const ON_A_UNIT = 5;
const LEAST_RADIUS = 30;
/** A lesser power's circle is faint and unfilled past this, or it would stain the whole fight. */
const MOST_FILLED = 70;
const MOST_LESSER = 3;
const DASH = [9, 4];
const RIM = [
  [PAINT.ink, 7],
  [PAINT.gold, 4],
] as const;

export interface Warning {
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
  if (!left || left > warning || (!unit.grand && index % thinning)) return;
  return {
    unit,
    look: abilityLookOf(power, unit.element),
    progress: Math.min(1, 1 - (left - ahead) / warning),
    aim: aimOf(state, unit),
    radius: Math.max(LEAST_RADIUS, power.then.radius ?? 0) * state.spread,
  };
}

/** Notes each unit's warning, and carries a unit that leaps on its mark along its way there. */
export function warningsOf(state: StageState): Warning[] {
  const warnings = state.units.flatMap((unit) => (unit.warning = warningOf(state, unit)) ?? []);
  for (const warning of warnings) {
    const { unit, aim } = warning;
    if (state.reducedMotion || unit.power!.then.does[0]?.type !== 'leap') continue;
    const [dx, dy] = [aim.x - unit.x, aim.y - unit.y];
    const way = Math.max(0, flownOf(warning)) * Math.max(0, 1 - (2 * unit.radius) / Math.hypot(dx, dy));
    unit.x += dx * way;
    unit.y += dy * way;
  }
  return warnings;
}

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

/** How high a unit is off the floor. */
export const leapOf = (warning: Warning): number =>
  (warning.look.leap ?? 0) * Math.sin(Math.PI * Math.max(0, flownOf(warning)) ** 2);

/** From 0 to 1 as a unit gathers itself, and back to 0 as it lets go. */
export const windUpOf = (warning: Warning): number =>
  Math.max(0, Math.min(warning.progress / (1 - FLIGHT), 1 - 3 * flownOf(warning)));

function rimOf({ unit }: Warning): readonly (readonly [colour: string, width: number])[] {
  if (unit.grand) return RIM;
  const helps = unit.power!.then.at === 'mostHurtAlly' || unit.power!.then.reaches === 'allies';
  return [
    [PAINT.white, 4.5],
    [helps ? PAINT.green : SIDE_PAINT[unit.side], 2.5],
  ];
}

/** Among many units, circles hide each other. A guardian's is always drawn, and of the rest those about to fire. */
export function circlesOf({ busy }: StageState, warnings: Warning[]): Warning[] {
  if (!busy) return warnings;
  const lesser = warnings.filter(({ unit }) => !unit.grand).sort((a, b) => b.progress - a.progress);
  return warnings.filter((warning) => lesser.indexOf(warning) < MOST_LESSER);
}

/** It fills as the power comes. It goes under the units, or it would wash their faces out. */
export function drawCircle(painter: Painter, state: StageState, warning: Warning): void {
  painter.withinRim(() => paintCircle(painter, state, warning));
  if (warning.unit.grand) drawSigns(painter, state, warning);
}

function paintCircle(painter: Painter, { reducedMotion }: StageState, warning: Warning): void {
  const { unit, look, progress, radius } = warning;
  const { grand } = unit;
  const { x, y } = warning.aim;
  const context = painter.at(x, y);
  const circle = (share: number): void => {
    context.beginPath();
    context.arc(0, 0, radius * share, 0, FULL_TURN);
  };
  context.fillStyle = MOTIFS[unit.element].colour;
  context.globalAlpha = 0.3 * (reducedMotion ? progress : 1);
  const wide = !grand && (unit.power!.then.radius ?? 0) > MOST_FILLED;
  if (!wide) {
    circle(reducedMotion ? 1 : progress);
    context.fill();
  }
  circle(1);
  if (grand) context.fill();
  context.globalAlpha = grand ? 1 : Math.min(wide ? 0.45 : 1, 0.3 + 2 * progress);
  const isAimed = unit.power!.then.at !== 'self' && look.thrown?.from !== 'sky';
  // Round ends on every dash cost more than all the rest.
  context.lineCap = 'butt';
  // The far side's marks are broken, as its edge of the stage is.
  if (!grand && unit.side) context.setLineDash(DASH);
  for (const [colour, width] of rimOf(warning)) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    circle(1);
    context.stroke();
    if (!isAimed) continue;
    context.beginPath();
    context.moveTo(0, 0);
    context.lineTo(unit.x - x, unit.y - y);
    context.stroke();
  }
}

/** Round a guardian's circle. */
function drawSigns(painter: Painter, { reducedMotion, view }: StageState, warning: Warning): void {
  const { unit, look, progress, radius } = warning;
  const { x, y } = warning.aim;
  const { left, top, right, bottom } = view;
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

/** Over the units: the sign beside a unit that warns, and what is thrown. */
export function drawThrow(painter: Painter, { reducedMotion }: StageState, warning: Warning): void {
  const { sprites, context } = painter;
  const { unit, aim } = warning;
  const { thrown, sign } = warning.look;
  const flown = flownOf(warning);
  if (unit.grand) painter.stamp(sprites.seal('alarm'), unit.x + unit.radius + 10, unit.crown + 4, 1.4);
  else if (flown < 0)
    painter.stamp(sign ? sprites.shape(sign) : sprites.seal('alarm'), unit.x + unit.radius, unit.crown - 4);
  if (!thrown || flown < 0) return;

  const { shape, size, spin, arc = 0, upright } = thrown;
  const left = reducedMotion ? 0 : 1 - flown;
  const [dx, dy] = thrown.from === 'sky' ? [-70, -190] : [unit.x - aim.x, unit.y - aim.y];
  const sprite = shape ? sprites.shape(shape, size) : sprites.motif(unit.element, size);
  const turn = upright ? 0 : spin ? spin * left : Math.atan2(-dy, -dx);
  const height = 14 + 4 * arc * left * (1 - left);
  context.globalAlpha = Math.min(1, flown * (reducedMotion ? 1 : 4));
  painter.stamp(sprite, aim.x + dx * left, aim.y + dy * left - height, upright && dx > 0 ? -1 : 1, 1, turn);
  context.globalAlpha = 1;
}
