/** An event is four numbers in a row: its kind, `unit`, `other` and `amount`. Unused ones are −1, −1 and 0. */
export const EVENT_SIZE = 4;

export const EVENT = {
  /** `unit` hit `other` for `amount`. The splash that other foes in range take has no event. */
  hit: 0,
  /** As `hit`, on the element that `unit` overcomes: 克. */
  overcome: 1,
  /** `unit` fell. */
  death: 2,
  /** `unit` has marked the aim of its power, which is number `amount` of its `abilitiesOf`. */
  warning: 3,
  /** `unit` fired that power. What it did to each unit that it reached follows. */
  power: 4,
  /** An ability of `unit` took `amount` from `other`. */
  smite: 5,
  /** An ability of `unit` gave `amount` to `other`. */
  heal: 6,
  /** An ability of `unit` froze `other` for `amount` ticks. */
  freeze: 7,
  rage: 8,
  /** `unit` fired its ability number `amount`, which gives no warning, at `other`. What it did follows. */
  ability: 9,
  /** An ability of `unit` added `amount` to the shield of `other`. */
  shield: 10,
  /** `unit` leapt on `other`, from `amount` away. */
  leap: 11,
  /** An ability of `unit` drew `other` to it for `amount` ticks. */
  draw: 12,
  /** An ability of `unit` parted `other` from its feeders for `amount` ticks. */
  part: 13,
  /** The patch under `unit` took `amount` from it. */
  burn: 14,
} as const;

export interface EventLog {
  /** The last tick's events fill the first `eventCount * EVENT_SIZE` places. A busy tick replaces the array. */
  events: Float32Array;
  eventCount: number;
}

export function emit(log: EventLog, kind: number, unit = -1, other = -1, amount = 0): void {
  const at = log.eventCount++ * EVENT_SIZE;
  if (at === log.events.length) {
    const longer = new Float32Array(2 * at);
    longer.set(log.events);
    log.events = longer;
  }
  log.events[at] = kind;
  log.events[at + 1] = unit;
  log.events[at + 2] = other;
  log.events[at + 3] = amount;
}
