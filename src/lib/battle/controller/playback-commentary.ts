import { EVENT, EVENT_SIZE, NOBODY, type Element, type Placement } from '../rules';
import { BEAT_MS, type Frame } from '../worker/messages';

/** `element` is the one that overcomes, that feeds, or whose guardian warns. */
export type Remark = { kind: 'overcome' | 'feed' | 'power'; element: Element } | { kind: 'rage' };

/** How long a line stays before a lesser one may take its place. */
export const HOLD_BEATS = Math.round(3500 / BEAT_MS);

/** When several wait, the first of these is said. */
const RANKS = ['rage', 'power', 'overcome', 'feed'] as const;

/** Picks out of each frame what is worth a line. It says each thing once, and leaves time to read it. */
export function createCommentary(units: readonly Placement[]): (frame: Frame) => Remark | undefined {
  const said = new Set<string>();
  const waiting: Partial<Record<Remark['kind'], Remark>> = {};
  let held = HOLD_BEATS / 2;
  let last: Remark | undefined;

  function notice(kind: 'overcome' | 'feed' | 'power', unit: number): void {
    const { element } = units[unit];
    if (!said.has(kind + element)) waiting[kind] = { kind, element };
  }

  return ({ events, feeder }) => {
    for (let at = 0; at < events.length; at += EVENT_SIZE) {
      if (events[at] === EVENT.rage) waiting.rage = { kind: 'rage' };
      if (events[at] === EVENT.warning) notice('power', events[at + 1]);
      if (events[at] === EVENT.overcome) notice('overcome', events[at + 1]);
    }
    if (--held > (waiting.rage || waiting.power ? HOLD_BEATS * 0.6 : 0)) return;
    waiting.feed = undefined;
    for (const ally of feeder) if (ally !== NOBODY) notice('feed', ally);
    // The two cycles take turns.
    const kind = RANKS.find((kind) => waiting[kind] && kind !== last?.kind) ?? last?.kind;
    const remark = kind && waiting[kind];
    if (!remark) return;
    if (remark.kind !== 'rage') said.add(remark.kind + remark.element);
    waiting[remark.kind] = undefined;
    held = HOLD_BEATS;
    return (last = remark);
  };
}
