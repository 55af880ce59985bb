// The build: placing, moving, sending home, the plate and undo.
import type { Element } from '../../battle/rules/engine';
import { arcsOf, feedsOf, land, type Feed, type Landing } from './camp';
import { rankOf } from './piece';
import type { Rules } from './ruleset';
import { drawHand, isIndex, withItem } from './run';
import type { Camp, Move, Refusal, Run, Table, Turn } from './run';

export type Step = Extract<Move, { type: 'place' | 'move' }>;

export function stepRefusal({ camp, steps, freeMoves }: Run, step: Step): Refusal | null {
  const isMove = step.type === 'move';
  const cell = cellOf(step);
  if (!isIndex(cell, camp.length) || (isMove && !isIndex(step.from, camp.length))) return 'noSuchCell';
  if (isMove && !camp[step.from]) return 'cellEmpty';
  if (camp[cell]) return 'cellTaken';
  return steps > 0 || (isMove && freeMoves > 0) ? null : 'noSteps';
}

/** The last unit stays, or a day with no steps left could not be fought. */
export function sendHomeRefusal({ camp }: Run, cell: number): Refusal | null {
  if (!isIndex(cell, camp.length)) return 'noSuchCell';
  if (!camp[cell]) return 'cellEmpty';
  return camp.some((unit, other) => unit && other !== cell) ? null : 'lastUnit';
}

const cellOf = (step: Step): number => (step.type === 'move' ? step.to : step.cell);

export const landingOf = (rules: Rules, { camp, hand }: Pick<Run, 'camp' | 'hand'>, step: Step): Landing =>
  step.type === 'place'
    ? land(rules, camp, step.cell, hand)
    : land(rules, withItem(camp, step.from, null), step.to, camp[step.from]!);

export function takeStep(turn: Turn, step: Step): void {
  const { rules, run, events } = turn;
  const { camp, unit, merges } = landingOf(rules, run, step);
  run.undo = tableOf(run);
  if (step.type === 'place') events.push({ type: 'placed', cell: step.cell, piece: run.hand, unit });
  else events.push({ type: 'moved', from: step.from, to: step.to, unit });
  for (const merge of merges) {
    run.bagua += merge.bagua;
    events.push({ type: 'merged', ...merge });
  }
  setCamp(turn, camp);
  if (step.type === 'move' && run.freeMoves > 0) run.freeMoves--;
  else run.steps--;
  if (step.type === 'place') drawHand(turn);
}

export function sendHome(turn: Turn, cell: number): void {
  const { rules, run, events } = turn;
  const unit = run.camp[cell]!;
  const bagua = rules.ranks[rankOf(unit) - 1].refund;
  run.undo = tableOf(run);
  run.bagua += bagua;
  events.push({ type: 'sentHome', cell, unit, bagua });
  setCamp(turn, withItem(run.camp, cell, null));
}

export function swapPlate(turn: Turn): void {
  const { run, events } = turn;
  const { hand, plate } = run;
  events.push({ type: 'plated' });
  run.plate = hand;
  if (plate) run.hand = plate;
  else drawHand(turn);
}

/** One deep, so that it shows no more of the bag's order than one draw. */
export function undo(turn: Turn): void {
  const table = turn.run.undo!;
  turn.events.push({ type: 'undone' });
  setCamp(turn, table.camp);
  Object.assign(turn.run, table, { undo: null });
}

function tableOf({ camp, hand, next, plate, undrawn, draws, steps, freeMoves, bagua }: Run): Table {
  return { camp, hand, next, plate, undrawn, draws, steps, freeMoves, bagua };
}

function setCamp({ rules, run, events }: Turn, camp: Camp): void {
  const { lit, darkened } = ringChange(rules, run.camp, camp);
  for (const arc of darkened) events.push({ type: 'arcDark', arc });
  for (const arc of lit) events.push({ type: 'arcLit', arc });
  run.camp = camp;
}

function ringChange(rules: Rules, from: Camp, to: Camp): Record<'arcs' | 'lit' | 'darkened', Element[]> {
  const [before, arcs] = [arcsOf(rules, from), arcsOf(rules, to)];
  return {
    arcs,
    lit: arcs.filter((arc) => !before.includes(arc)),
    darkened: before.filter((arc) => !arcs.includes(arc)),
  };
}

/** What a step would do. `camp` is the camp after it. */
export interface Preview extends Landing {
  /** Those that the unit on the cell would give and get, once it has merged. */
  feeds: Feed[];
  /** The arcs that would be alight, and which of the ring that would newly light or darken. */
  arcs: Element[];
  lit: Element[];
  darkened: Element[];
}

/** Null for a step that would be refused. It shows nothing of the bag. */
export function previewOf(rules: Rules, run: Run, step: Step): Preview | null {
  if (run.phase !== 'build' || stepRefusal(run, step)) return null;
  const landing = landingOf(rules, run, step);
  const cell = cellOf(step);
  const feeds = feedsOf(rules, landing.camp).filter(({ from, to }) => from === cell || to === cell);
  return { ...landing, feeds, ...ringChange(rules, run.camp, landing.camp) };
}
