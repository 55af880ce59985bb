import type { Element } from '../rules/engine';
import type { StageState } from './state';
import { MOTIFS } from './element-looks';
import type { Painter } from './painter';
import type { Shape } from './shapes';
import { DIGIT_WIDTH, PLUS, TONE } from './sprites';

/** How a handful of things fly. Lengths are the arena's, and times are seconds. */
export interface Burst {
  /** Without one it is the motif of an element. */
  shape?: Shape;
  count: number;
  size: number;
  life: number;
  /** Outwards from the middle, and upwards. */
  speed: number;
  lift: number;
  gravity: number;
  spin: number;
}

/** These look much the same at any turn, and a turned sprite takes three times as long to draw. */
const ROUND: (Shape | undefined)[] = ['spark', 'smoke', 'snow', 'star'];

const WAVE_LIFE = 0.45;
const NUMBER_LIFE = 0.85;
/** What a fresh number keeps to itself. */
const ROOM = { x: 44, y: 20, seconds: 0.55 };

class Particle {
  born = -Infinity;
  burst!: Burst;
  element: Element = 'wood';
  tone = 0;
  /** In the arena, so that it stays on its spot while the camera moves. */
  x = 0;
  y = 0;
  angle = 0;
  amount = 0;
}

/** A fixed stock of particles. A full pool drops what is new, which thins a crowd's effects. */
class Pool {
  readonly particles: Particle[];
  #next = 0;

  constructor(size: number) {
    this.particles = Array.from({ length: size }, () => new Particle());
  }

  take({ clock, spread }: StageState, life: number, x: number, y: number): Particle | undefined {
    const particle = this.particles[this.#next];
    if (clock - particle.born < life) return;
    this.#next = (this.#next + 1) % this.particles.length;
    particle.born = clock;
    particle.x = x / spread;
    particle.y = y / spread;
    return particle;
  }
}

/** Sparks, shards and damage numbers. */
export class Particles {
  readonly #sparks: Pool;
  readonly #shards: Pool;
  readonly #plain: Pool;
  readonly #notable: Pool;
  readonly #signs = new Pool(10);
  readonly #waves = new Pool(6);

  constructor(readonly state: StageState) {
    this.#sparks = new Pool(state.crowded ? 12 : state.busy ? 20 : 40);
    this.#shards = new Pool(state.crowded ? 28 : state.busy ? 48 : 90);
    this.#plain = new Pool(state.crowded ? 2 : 5);
    this.#notable = new Pool(state.crowded ? 5 : 10);
  }

  /** Throws particles out from a point, or from anywhere within `scatter` of it. */
  throw(burst: Burst, element: Element, x: number, y: number, scatter = 0): void {
    const pool = burst.life < 0.5 ? this.#sparks : this.#shards;
    for (let nth = 0; nth < burst.count; nth++) {
      const angle = ((nth + Math.random()) / burst.count) * 2 * Math.PI;
      const out = scatter * Math.sqrt(Math.random());
      const particle = pool.take(
        this.state,
        burst.life / 2,
        x + out * Math.cos(angle),
        y + out * Math.sin(angle),
      );
      if (!particle) return;
      particle.burst = burst;
      particle.element = element;
      particle.angle = angle;
    }
  }

  /** One picture, over all that flies, and with a stock of its own so that no shower of shards crowds it out. */
  show(burst: Burst, x: number, y: number): void {
    const particle = this.#signs.take(this.state, burst.life / 2, x, y);
    if (particle) particle.burst = burst;
  }

  /** A ring in an element's colour that spreads from a point. */
  wave(element: Element, x: number, y: number, radius: number): void {
    const particle = this.#waves.take(this.state, WAVE_LIFE, x, y);
    if (particle) [particle.element, particle.amount] = [element, radius];
  }

  /** An amount of 0 shows only the seal of 克. */
  number(tone: number, amount: number, x: number, y: number): void {
    const { clock, spread } = this.state;
    const pool = tone ? this.#notable : this.#plain;
    // Two numbers on one spot read as neither. An ability's takes the place of a lesser one.
    for (const other of pool.particles) {
      if (
        clock - other.born > ROOM.seconds ||
        Math.abs(other.x * spread - x) > ROOM.x ||
        Math.abs(other.y * spread - y) > ROOM.y
      )
        continue;
      if (other.tone >= tone) return;
      other.born = -Infinity;
    }
    const particle = pool.take(this.state, NUMBER_LIFE * 0.8, x, y);
    if (particle) [particle.tone, particle.amount] = [tone, Math.round(amount)];
  }

  draw(painter: Painter): void {
    for (const wave of this.#waves.particles) this.#drawWave(painter, wave);
    this.#drawPool(painter, this.#shards);
    this.#drawPool(painter, this.#sparks);
    this.#drawPool(painter, this.#signs);
    for (let i = 0; i < this.#plain.particles.length; i++)
      this.#drawNumber(painter, this.#plain.particles[i]);
    for (let i = 0; i < this.#notable.particles.length; i++)
      this.#drawNumber(painter, this.#notable.particles[i]);
    painter.context.globalAlpha = 1;
  }

  #drawPool(painter: Painter, { particles }: Pool): void {
    for (let i = 0; i < particles.length; i++) {
      const { born, burst, element, x, y, angle } = particles[i];
      const age = this.state.clock - born;
      if (!burst || age >= burst.life) continue;
      const spent = age / burst.life;
      const time = this.state.reducedMotion ? 0 : age;
      const out = burst.speed * time * (1 - spent / 2);
      const size = burst.size * (1 - 0.4 * spent);
      const fall = (burst.gravity * time - burst.lift) * time;
      painter.context.globalAlpha = 1 - spent ** 3;
      // What does not spin stands upright, and a motif is drawn flying to the right.
      const spins = burst.spin && !(this.state.busy && ROUND.includes(burst.shape));
      const turn = spins ? angle + burst.spin * time : burst.shape ? 0 : Math.PI / 2;
      painter.stamp(
        burst.shape ? painter.sprites.shape(burst.shape) : painter.sprites.motif(element),
        x * this.state.spread + out * Math.cos(angle),
        y * this.state.spread + out * Math.sin(angle) * 0.7 + fall,
        size,
        size,
        turn,
      );
    }
  }

  #drawWave(painter: Painter, { born, element, x, y, amount: radius }: Particle): void {
    const { clock, spread, reducedMotion } = this.state;
    const spent = (clock - born) / WAVE_LIFE;
    if (spent >= 1) return;
    painter.withinRim(() => {
      const context = painter.at();
      context.beginPath();
      context.arc(x * spread, y * spread, radius * (reducedMotion ? 1 : Math.sqrt(spent)), 0, 2 * Math.PI);
      Object.assign(context, {
        strokeStyle: MOTIFS[element].colour,
        lineWidth: 5,
        globalAlpha: 1 - spent ** 2,
      });
      context.stroke();
    });
  }

  #drawNumber(painter: Painter, { born, tone, x, y, amount }: Particle): void {
    const { clock, reducedMotion, crowded, spread, view } = this.state;
    const spent = (clock - born) / NUMBER_LIFE;
    if (spent >= 1) return;
    const pop = reducedMotion ? 1 : 1 + 3 * Math.max(0, 0.15 - spent);
    const size = pop * (tone ? 1 : 0.72) * (crowded ? 1.5 : 1);
    const step = DIGIT_WIDTH * size;
    const length = amount ? Math.floor(Math.log10(amount)) + 1 : 0;
    const half = (step * (length + (tone ? 1.5 : 0))) / 2;
    const { sprites } = painter;
    const top = Math.max(view.top - 8, y * spread - (reducedMotion ? 8 : 26 * Math.sqrt(spent)));
    let right = Math.max(view.left + 2 * half, Math.min(view.right, x * spread + half)) - step / 2;
    painter.context.globalAlpha = Math.min(1, 7 * (1 - spent));
    for (let rest = amount; rest > 0; rest = Math.floor(rest / 10), right -= step)
      painter.stamp(sprites.digit(rest % 10, tone), right, top, size);
    if (tone === TONE.heal || tone === TONE.shield)
      painter.stamp(sprites.digit(PLUS, tone), right, top, size);
    if (tone === TONE.overcome)
      painter.stamp(sprites.seal('overcome'), right - step / 2, top, size * 0.9, size * 0.9, -0.12);
  }
}
