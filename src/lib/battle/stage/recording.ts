import { EVENT_SIZE, startFight, stepFight, type Fight, type FightSetup } from '../rules/engine';
import { blankFrame, FIELDS, type Frame, type Summary } from './frame';

const TICKS_PER_SAMPLE = 6;

/** A fight that can be wound to any tick, and keeps what its summary needs. */
export class Recording {
  #fight!: Fight;
  #health!: Summary['health'];
  #summary?: Summary;

  constructor(readonly setup: FightSetup) {
    this.#rewind();
  }

  /** Plays on, and gives the frame with the events on the way. */
  advance(ticks: number): Frame {
    const events: number[] = [];
    const from = this.#fight.tick;
    this.#playTo(from + ticks, events);
    return { ...this.#frame(events), span: this.#fight.tick - from, jumped: false };
  }

  jumpTo(tick: number): Frame {
    if (tick < this.#fight.tick) this.#rewind();
    this.#playTo(tick);
    return this.#frame();
  }

  #rewind(): void {
    this.#fight = startFight(this.setup);
    this.#health = [[], []];
    this.#sample();
  }

  #playTo(tick: number, events?: number[]): void {
    const fight = this.#fight;
    while (fight.tick < tick && !fight.outcome) {
      stepFight(fight);
      events?.push(...fight.events.subarray(0, fight.eventCount * EVENT_SIZE));
      if (fight.outcome || fight.tick % TICKS_PER_SAMPLE === 0) this.#sample();
    }
  }

  #sample(): void {
    const { outcome, sideHealth, dealt, taken, x, y, health } = this.#fight;
    this.#health.forEach((line, side) => line.push(sideHealth[side]));
    if (!outcome) return;
    const units = this.setup.placements.map((unit, i) => ({
      ...unit,
      dealt: dealt[i],
      taken: taken[i],
      end: { x: x[i], y: y[i], health: health[i] },
    }));
    this.#summary = { outcome, health: this.#health, units };
  }

  /** The summary goes with the last frame, and with any jump once it is known. */
  #frame(events?: number[]): Frame {
    const fight = this.#fight;
    const frame = blankFrame(fight.count, events);
    for (const field of FIELDS) frame[field].set(fight[field]);
    frame.tick = fight.tick;
    if (fight.outcome || !events) frame.summary = this.#summary;
    return frame;
  }
}
