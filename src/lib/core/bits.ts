/** Five bits a character. Letters and digits only, in one case, as chat apps restyle `_`, `-` and `*`. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const BITS_PER_CHARACTER = 5;
const NAME_BITS = { length: 5, letter: 7 };

/** The bits that hold every whole number from 0 to `most`. */
export const bitsFor = (most: number): number => 32 - Math.clz32(most);

export class BitWriter {
  #bits: number[] = [];

  /** Appends a whole number from 0 to 2^width − 1. `width` is at most 32. */
  write(value: number, width: number): this {
    if (!Number.isInteger(value) || value < 0 || value >= 2 ** width) {
      throw new RangeError(`${value} does not fit in ${width} bits`);
    }
    for (let shift = width - 1; shift >= 0; shift--) this.#bits.push((value >>> shift) & 1);
    return this;
  }

  /** Appends an id of up to 31 ASCII characters, such as a ruleset's. */
  writeName(name: string): this {
    this.write(name.length, NAME_BITS.length);
    for (const letter of name) this.write(letter.charCodeAt(0), NAME_BITS.letter);
    return this;
  }

  toString(): string {
    let text = '';
    for (let start = 0; start < this.#bits.length; start += BITS_PER_CHARACTER) {
      let value = 0;
      for (let i = 0; i < BITS_PER_CHARACTER; i++) value = value * 2 + (this.#bits[start + i] ?? 0);
      text += ALPHABET[value];
    }
    return text;
  }
}

export class BitReader {
  #text: string;
  #position = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** True once only the last character's padding is left. */
  get finished(): boolean {
    return this.#text.length * BITS_PER_CHARACTER - this.#position < BITS_PER_CHARACTER;
  }

  /** Throws a RangeError past the end, or at a character outside the alphabet. */
  read(width: number): number {
    let value = 0;
    for (let i = 0; i < width; i++, this.#position++) {
      const digit = ALPHABET.indexOf(this.#text[Math.floor(this.#position / BITS_PER_CHARACTER)] ?? '?');
      if (digit < 0) throw new RangeError('No more bits to read');
      value = value * 2 + ((digit >> (BITS_PER_CHARACTER - 1 - (this.#position % BITS_PER_CHARACTER))) & 1);
    }
    return value;
  }

  readName(): string {
    const letters = Array.from({ length: this.read(NAME_BITS.length) }, () => this.read(NAME_BITS.letter));
    return String.fromCharCode(...letters);
  }
}
