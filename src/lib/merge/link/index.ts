// A game as a share code. The body holds no score: whoever opens it replays the moves.
import { BitWriter, type BitReader } from '../../core/bits';
import { readCode, writeCode, type CodeFormat, type Decoded } from '../../core/share-code';
import { dayOfSeed, isDay, LOG_LETTERS, MODE_NAMES, newGame, replay, type Game } from '../rules';

export const MAX_SHARED_MOVES = 5000;

const FORMAT: CodeFormat = { kind: 'm', version: 1 };

/** The body's fields, in order. Moves go in packs of three, as 40³ just fits in 16 bits. */
const BITS = { mode: 3, seed: 32, moves: 13, pack: 16 };
const MOVES_PER_PACK = 3;
const BASE = 40;

/** A practice game has no code, as its position is already a link. */
type Encoded = { ok: true; value: string } | { ok: false; reason: 'tooLong' | 'practice' };

export function encodeGame({ mode, seed, log }: Pick<Game, 'mode' | 'seed' | 'log'>): Encoded {
  if (mode === 'practice') return { ok: false, reason: 'practice' };
  if (log.length > MAX_SHARED_MOVES) return { ok: false, reason: 'tooLong' };
  const bits = new BitWriter()
    .write(MODE_NAMES.indexOf(mode), BITS.mode)
    .write(seed, BITS.seed)
    .write(log.length, BITS.moves);
  for (let start = 0; start < log.length; start += MOVES_PER_PACK) {
    const letters = [...log.slice(start, start + MOVES_PER_PACK)];
    const pack = letters.reduceRight((higher, letter) => higher * BASE + LOG_LETTERS.indexOf(letter), 0);
    bits.write(pack, BITS.pack);
  }
  return { ok: true, value: writeCode(FORMAT, bits) };
}

/** Finds a code in a link or in pasted text, and gives the game after its last move. */
export function decodeGame(pasted: string): Decoded<Game> {
  let tooLong = false;
  const decoded = readCode(pasted, FORMAT, (bits, version) => {
    const mode = MODE_NAMES[bits.read(BITS.mode)];
    const seed = bits.read(BITS.seed);
    const moves = bits.read(BITS.moves);
    tooLong = moves > MAX_SHARED_MOVES;
    if (tooLong || version !== FORMAT.version || !mode) return null;
    if (mode === 'daily' && !isDay(dayOfSeed(seed))) return null;
    const log = readLog(bits, moves);
    return log === null ? null : replay(newGame(mode, seed), log);
  });
  return tooLong ? { ok: false, reason: 'tooLong' } : decoded;
}

function readLog(bits: BitReader, moves: number): string | null {
  let log = '';
  while (log.length < moves) {
    let pack = bits.read(BITS.pack);
    for (let i = 0; i < MOVES_PER_PACK && log.length < moves; i++, pack = Math.floor(pack / BASE)) {
      log += LOG_LETTERS[pack % BASE];
    }
    if (pack > 0) return null;
  }
  return log;
}
