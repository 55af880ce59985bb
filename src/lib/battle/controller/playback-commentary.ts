import { EVENT, EVENT_SIZE, NOBODY, type Element, type Placement } from '../rules';
import { BEAT_MS, type Frame } from '../worker/messages';

/** `element` is the one that overcomes, that feeds, or whose guardian warns. */
export type Remark = { kind: 'overcome' | 'feed' | 'power'; element: Element } | { kind: 'rage' };

/** How long a line stays before a lesser one may take its place. */
export const HOLD_BEATS = Math.round(3500 / BEAT_MS);

/** Picks out of each frame what is worth a line. It says each thing once, and leaves time to read it. */
export function createCommentary(units: readonly Placement[]): (frame: Frame) => Remark | undefined {
  const said = new Set<string>();
  let held = HOLD_BEATS / 2;
  let urgent: Remark | undefined;

  function fresh(kind: 'overcome' | 'feed' | 'power', unit: number): Remark | undefined {
    const { element } = units[unit];
    if (said.has(kind + element)) return;
    said.add(kind + element);
    return { kind, element };
  }

  return ({ events, feeder }) => {
    for (let at = 0; at < events.length; at += EVENT_SIZE) {
      if (events[at] === EVENT.rage) urgent = { kind: 'rage' };
      if (events[at] === EVENT.warning) urgent ??= fresh('power', events[at + 1]);
    }
    if (--held > (urgent ? HOLD_BEATS / 2 : 0)) return;
    let remark = urgent;
    urgent = undefined;
    for (let at = 0; !remark && at < events.length; at += EVENT_SIZE)
      if (events[at] === EVENT.overcome) remark = fresh('overcome', events[at + 1]);
    for (let i = 0; !remark && i < feeder.length; i++)
      if (feeder[i] !== NOBODY) remark = fresh('feed', feeder[i]);
    if (remark) held = HOLD_BEATS;
    return remark;
  };
}
