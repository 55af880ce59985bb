import { EVENT, homeSign, kindOf, NOBODY, powerOf, type FightSetup } from '../rules/engine';
import { standingFrame, type Frame } from './frame';

/** In beats from its start: the guardian springs out of sight, lands, warns of its power and fires it. */
export const ENTRANCE = { springs: 3, lands: 22, warns: 32, fires: 62, ends: 84 };

/** An event of the stage's own, beside those of the rules: `unit` has landed. */
export const ARRIVAL = -1;

/** A power that is aimed at a foe is shown this far in front of its guardian. */
const THROW = 85;

/** The guardians' entrances, as frames before a fight's first tick. They change nothing in the fight. */
export class Entrances {
  /** One unit of each kind of guardian, still to finish. */
  #waiting: number[];
  #beat = 0;

  constructor(readonly setup: FightSetup) {
    const kinds = setup.placements.map((unit) => kindOf(setup.ruleset, unit));
    const ids = kinds.map(({ id }) => id);
    this.#waiting = [...ids.keys()].filter((i) => kinds[i].guardian && ids.indexOf(ids[i]) === i);
  }

  /** The next frame, or nothing once all are over. */
  advance(beats: number): Frame | undefined {
    if (this.#beat >= ENTRANCE.ends) [this.#waiting, this.#beat] = [this.#waiting.slice(1), 0];
    if (this.#waiting.length === 0) return;
    const [unit] = this.#waiting;
    const placement = this.setup.placements[unit];
    const kind = kindOf(this.setup.ruleset, placement);
    const power = powerOf(kind);
    const beat = (this.#beat += beats);
    const passes = (moment: number): boolean => beat >= moment && beat - beats < moment;

    const events: number[] = [];
    if (passes(ENTRANCE.lands)) events.push(ARRIVAL, unit, NOBODY, 0);
    if (power && passes(ENTRANCE.warns))
      events.push(EVENT.warning, unit, NOBODY, kind.abilities.indexOf(power));
    if (power && passes(ENTRANCE.fires))
      events.push(EVENT.power, unit, NOBODY, kind.abilities.indexOf(power));
    const frame = standingFrame(this.setup, events);
    if (power) {
      const warningLeft = Math.max(0, ENTRANCE.fires - beat) / (ENTRANCE.fires - ENTRANCE.warns);
      frame.aimX[unit] = placement.x;
      frame.aimY[unit] = placement.y - (power.then.at === 'self' ? 0 : THROW * homeSign(placement.side));
      frame.nextPower[unit] = warningLeft * power.when.warning!;
    }
    return { ...frame, span: beats, jumped: false, entrance: { unit, beat } };
  }
}
