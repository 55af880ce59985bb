import { EVENT, kindOf, NOBODY, type Element, type FightSetup, type UnitKind } from '../rules/engine';
import { BEAT_MS, forEachEvent, type Frame } from './frame';
import { isGrand } from './masters';

export type Remark =
  /** `element` is the one that overcomes, or that feeds. */
  | { kind: 'overcome' | 'feed'; element: Element }
  /** A unit of this kind warns of its power. */
  | { kind: 'power'; unitKind: string }
  | { kind: 'rage' };

/** How long a line stays before a lesser one may take its place. */
export const HOLD_BEATS = Math.round(3500 / BEAT_MS);

/** When several wait, the first of these is said. */
const URGENCY = ['rage', 'power', 'overcome', 'feed'] as const;

/** Picks out of each frame what is worth a line. It says each thing once, and leaves time to read it. */
export function createCommentary({ ruleset, placements }: FightSetup): (frame: Frame) => Remark | undefined {
  const said = new Set<string>();
  const waiting: Partial<Record<Remark['kind'], Remark>> = {};
  let held = HOLD_BEATS / 2;
  let last: Remark | undefined;

  function notice(remark: Remark): void {
    if (!said.has(topicOf(remark))) waiting[remark.kind] = remark;
  }

  /** An expedition's camps are full of specialists, so there only a guardian's power is news. */
  function noticePower(kind: UnitKind): void {
    if (!kind.rank || isGrand(kind)) notice({ kind: 'power', unitKind: kind.id });
  }

  return (frame) => {
    if (frame.entrance) return;
    forEachEvent(frame, (kind, unit) => {
      if (kind === EVENT.rage) notice({ kind: 'rage' });
      if (kind === EVENT.warning) noticePower(kindOf(ruleset, placements[unit]));
      if (kind === EVENT.overcome) notice({ kind: 'overcome', element: placements[unit].element });
    });
    if (--held > (waiting.rage || waiting.power ? HOLD_BEATS * 0.6 : 0)) return;
    waiting.feed = undefined;
    for (const ally of frame.feeder)
      if (ally !== NOBODY) notice({ kind: 'feed', element: placements[ally].element });
    // The two cycles take turns.
    const kind = URGENCY.find((kind) => waiting[kind] && kind !== last?.kind) ?? last?.kind;
    const remark = kind && waiting[kind];
    if (!remark) return;
    said.add(topicOf(remark));
    waiting[remark.kind] = undefined;
    held = HOLD_BEATS;
    return (last = remark);
  };
}

const topicOf = (remark: Remark): string => Object.values(remark).join();
