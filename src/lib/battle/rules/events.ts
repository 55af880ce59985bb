/** An event is four numbers in a row: its kind, `unit`, `other` and `amount`. Unused ones are −1, −1 and 0. */
export const EVENT_SIZE = 4;

export const EVENT = {
  /** `unit` hit `other` for `amount`. The tenth that other foes in range take has no event. */
  hit: 0,
  /** As `hit`, on the element that `unit` overcomes: 克. */
  overcome: 1,
  /** `unit` fell. */
  death: 2,
  /** The guardian `unit` has marked its aim, and fires in `RULES.powerWarning` ticks. */
  warning: 3,
  /** The guardian `unit` fired. A `smite`, `heal` or `freeze` follows for each unit that it reached. */
  power: 4,
  /** The power of `unit` took `amount` from `other`. */
  smite: 5,
  /** The power of `unit` gave `amount` to `other`. */
  heal: 6,
  /** The power of `unit` froze `other` for `amount` ticks. */
  freeze: 7,
  rage: 8,
} as const;

export interface EventLog {
  /** The last tick's events fill the first `eventCount * EVENT_SIZE` places. */
  readonly events: Float32Array;
  eventCount: number;
}

export function emit(log: EventLog, kind: number, unit = -1, other = -1, amount = 0): void {
  const at = log.eventCount++ * EVENT_SIZE;
  log.events[at] = kind;
  log.events[at + 1] = unit;
  log.events[at + 2] = other;
  log.events[at + 3] = amount;
}
