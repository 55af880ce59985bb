import { abilitiesOf, EVENT, kindOf, type FightSetup } from '../rules/engine';
import { createCommentary, type Remark } from './commentary';
import { ARRIVAL } from './entrances';
import { forEachEvent, isLast, type Frame } from './frame';
import { isGrand } from './masters';
import type { FightSound, News, Status } from './messages';
import { SIDES, standingsOf } from './standings';

const BEATS_PER_STATUS = 30;

/** The fewest beats between two sounds of a kind, so that a crowd plays a tune and not a roar. */
const SOUND_SPACING = { hit: 5, overcome: 6, death: 5, burn: 28, warning: 8, ability: 6 };

/** Turns frames into the little that the page shows in words or plays as sound. */
export class Reporter {
  readonly #comment: (frame: Frame) => Remark | undefined;
  readonly #silentUntil: Record<string, number> = {};
  readonly #firings: number[][];
  #latest?: Frame;
  #beat = 0;
  #statusBeat = 0;

  constructor(readonly setup: FightSetup) {
    this.#comment = createCommentary(setup);
    this.#firings = SIDES.map((side) => setup.sides?.[side]?.abilities?.map(() => 0) ?? []);
  }

  /** Empty for a frame that the page need not hear of. */
  report(frame: Frame): News {
    const before = this.#latest;
    this.#latest = frame;
    this.#beat++;
    const news: News = {};

    this.#countFirings(frame);
    const sounds = this.#soundsOf(frame);
    if (before?.tick === 0 && frame.tick > 0 && !frame.jumped) sounds.push({ kind: 'start' });
    if (sounds.length > 0) news.sounds = sounds;

    const remark = this.#comment(frame);
    const turns = frame.jumped || isLast(frame) || frame.entrance?.unit !== before?.entrance?.unit;
    if (remark || turns || this.#beat - this.#statusBeat >= BEATS_PER_STATUS)
      news.status = this.#statusOf(frame, remark);
    return news;
  }

  /** For a pause, so that the figures match the picture that it holds. */
  catchUp(): News {
    return this.#latest && this.#beat > this.#statusBeat ? { status: this.#statusOf(this.#latest) } : {};
  }

  #statusOf(frame: Frame, remark?: Remark): Status {
    const { tick, jumped, summary, entrance } = frame;
    const ended = isLast(frame);
    this.#statusBeat = this.#beat;
    return {
      tick,
      jumped,
      ended,
      raging: tick >= this.setup.ruleset.numbers.rageAfter && !ended,
      standings: standingsOf(this.setup, frame),
      firings: this.#firings.map((counts) => [...counts]),
      remark,
      entering: entrance?.unit,
      summary,
    };
  }

  #countFirings(frame: Frame): void {
    forEachEvent(frame, (event, unit, _, nth) => {
      if (event !== EVENT.ability) return;
      const placement = this.setup.placements[unit];
      const ofSide = nth - kindOf(this.setup.ruleset, placement).abilities.length;
      if (ofSide >= 0) this.#firings[placement.side][ofSide]++;
    });
  }

  #soundsOf(frame: Frame): FightSound[] {
    const sounds: FightSound[] = [];
    forEachEvent(frame, (event, unit, _, nth) => {
      if (event === EVENT.rage) return sounds.push({ kind: 'rage' });
      const placement = this.setup.placements[unit];
      const { element, side } = placement;
      if (event === ARRIVAL) sounds.push({ kind: 'arrival', element, side });
      for (const kind of ['hit', 'overcome', 'death', 'burn'] as const)
        if (event === EVENT[kind] && this.#claim(kind)) sounds.push({ kind, element, side });
      if (event !== EVENT.warning && event !== EVENT.power && event !== EVENT.ability) return;
      const kind = event === EVENT.warning ? 'warning' : 'ability';
      const grand = event !== EVENT.ability && isGrand(kindOf(this.setup.ruleset, placement));
      const { id, then } = abilitiesOf(this.setup, placement)[nth];
      if (this.#claim(kind, id) || grand)
        sounds.push({ kind, id, element, grand, action: then.does[0]?.type });
    });
    return sounds;
  }

  /** Each ability waits only for itself, so that a frequent one does not silence a rare one. */
  #claim(kind: keyof typeof SOUND_SPACING, id = ''): boolean {
    if (this.#beat < this.#silentUntil[kind + id]) return false;
    this.#silentUntil[kind + id] = this.#beat + SOUND_SPACING[kind];
    return true;
  }
}
