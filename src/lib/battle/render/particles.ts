import type { Sprite } from './bake';
import type { Cast } from './cast';
import type { Pen } from './pen';
import { DIGIT_WIDTH, type Sprites } from './sprites';

/** How something flies. Lengths are the arena's, and times are seconds. */
export interface Flight {
  /** Without one it is the motif of an element. */
  sprite?: 'spark' | 'smoke' | 'snow';
  count: number;
  size: number;
  life: number;
  /** Outwards from the middle, and upwards. */
  speed: number;
  lift: number;
  gravity: number;
  spin: number;
}

export const TONE = { plain: 0, overcome: 1, heal: 2, power: 3 } as const;
const NUMBER_LIFE = 0.85;
/** What a fresh number keeps to itself. */
const ROOM = { x: 44, y: 20, seconds: 0.55 };
const PLUS = 10;

class Mote {
  born = -Infinity;
  flight!: Flight;
  /** An element for a shard, and a `TONE` for a number. */
  kind = 0;
  /** In the arena, so that it stays on its spot while the camera moves. */
  x = 0;
  y = 0;
  angle = 0;
  amount = 0;
}

/** A fixed stock of motes. A full pool drops what is new, which thins a crowd's effects. */
class Pool {
  readonly motes: Mote[];
  #next = 0;

  constructor(size: number) {
    this.motes = Array.from({ length: size }, () => new Mote());
  }

  take({ clock, spread }: Cast, life: number, kind: number, x: number, y: number): Mote | undefined {
    const mote = this.motes[this.#next];
    if (clock - mote.born < life) return;
    this.#next = (this.#next + 1) % this.motes.length;
    mote.born = clock;
    mote.kind = kind;
    mote.x = x / spread;
    mote.y = y / spread;
    return mote;
  }
}

/** Sparks, shards and damage numbers. */
export class Particles {
  readonly #sparks: Pool;
  readonly #shards: Pool;
  readonly #plain: Pool;
  readonly #notable: Pool;

  constructor(readonly cast: Cast) {
    this.#sparks = new Pool(cast.crowded ? 12 : 40);
    this.#shards = new Pool(cast.crowded ? 28 : 90);
    this.#plain = new Pool(cast.crowded ? 2 : 5);
    this.#notable = new Pool(cast.crowded ? 5 : 10);
  }

  /** Throws motes out from a point, or from anywhere within `scatter` of it. */
  burst(flight: Flight, kind: number, x: number, y: number, scatter = 0): void {
    const pool = flight.life < 0.5 ? this.#sparks : this.#shards;
    for (let nth = 0; nth < flight.count; nth++) {
      const angle = ((nth + Math.random()) / flight.count) * 2 * Math.PI;
      const out = scatter * Math.sqrt(Math.random());
      const mote = pool.take(
        this.cast,
        flight.life / 2,
        kind,
        x + out * Math.cos(angle),
        y + out * Math.sin(angle),
      );
      if (!mote) return;
      mote.flight = flight;
      mote.angle = angle;
    }
  }

  /** An amount of 0 shows only the seal of 克. */
  number(tone: number, amount: number, x: number, y: number): void {
    const { clock, spread } = this.cast;
    const pool = tone ? this.#notable : this.#plain;
    // Two numbers on one spot read as neither. A power's takes the place of a lesser one.
    for (const other of pool.motes) {
      if (
        clock - other.born > ROOM.seconds ||
        Math.abs(other.x * spread - x) > ROOM.x ||
        Math.abs(other.y * spread - y) > ROOM.y
      )
        continue;
      if (other.kind >= tone) return;
      other.born = -Infinity;
    }
    const mote = pool.take(this.cast, NUMBER_LIFE * 0.8, tone, x, y);
    if (mote) mote.amount = Math.round(amount);
  }

  draw(pen: Pen): void {
    this.#drawMotes(pen, this.#shards);
    this.#drawMotes(pen, this.#sparks);
    for (let i = 0; i < this.#plain.motes.length; i++) this.#drawNumber(pen, this.#plain.motes[i]);
    for (let i = 0; i < this.#notable.motes.length; i++) this.#drawNumber(pen, this.#notable.motes[i]);
    pen.context.globalAlpha = 1;
  }

  #drawMotes(pen: Pen, { motes }: Pool): void {
    for (let i = 0; i < motes.length; i++) {
      const { born, flight, kind, x, y, angle } = motes[i];
      const age = this.cast.clock - born;
      if (!flight || age >= flight.life) continue;
      const spent = age / flight.life;
      const time = this.cast.calm ? 0 : age;
      const out = flight.speed * time * (1 - spent / 2);
      const size = flight.size * (1 - 0.4 * spent);
      const fall = (flight.gravity * time - flight.lift) * time;
      pen.context.globalAlpha = 1 - spent ** 3;
      // What does not spin points upwards, as a flame does.
      const turn = flight.spin ? angle + flight.spin * time : Math.PI / 2;
      pen.stamp(
        spriteOf(pen.sprites, flight, kind),
        x * this.cast.spread + out * Math.cos(angle),
        y * this.cast.spread + out * Math.sin(angle) * 0.7 + fall,
        size,
        size,
        turn,
      );
    }
  }

  #drawNumber(pen: Pen, { born, kind, x, y, amount }: Mote): void {
    const { clock, calm, crowded, spread, view } = this.cast;
    const spent = (clock - born) / NUMBER_LIFE;
    if (spent >= 1) return;
    const pop = calm ? 1 : 1 + 3 * Math.max(0, 0.15 - spent);
    const size = pop * (kind ? 1 : 0.72) * (crowded ? 1.5 : 1);
    const step = DIGIT_WIDTH * size;
    const length = amount ? Math.floor(Math.log10(amount)) + 1 : 0;
    const half = (step * (length + (kind ? 1.5 : 0))) / 2;
    const digits = pen.sprites.digits[kind];
    const top = Math.max(view.top - 8, y * spread - (calm ? 8 : 26 * Math.sqrt(spent)));
    let right = Math.max(view.left + 2 * half, Math.min(view.right, x * spread + half)) - step / 2;
    pen.context.globalAlpha = Math.min(1, 7 * (1 - spent));
    for (let rest = amount; rest > 0; rest = Math.floor(rest / 10), right -= step)
      pen.stamp(digits[rest % 10], right, top, size);
    if (kind === TONE.heal) pen.stamp(digits[PLUS], right, top, size);
    if (kind === TONE.overcome)
      pen.stamp(pen.sprites.overcome, right - step / 2, top, size * 0.9, size * 0.9, -0.12);
  }
}

const spriteOf = (sprites: Sprites, { sprite }: Flight, kind: number): Sprite =>
  sprite ? sprites[sprite] : sprites.motifs[kind];
