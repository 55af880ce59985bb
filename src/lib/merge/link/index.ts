// A game as a share code. The body holds no score: whoever opens it replays the moves.
import { bitsFor, BitWriter, type BitReader } from '../../core/bits';
import { readCode, refuseCode, writeCode, type Decoded } from '../../core/share-code';
import { FIRST_RULESET, RULESETS } from '../content';
import { dayOfSeed, isDay, lettersOf, PRACTICE, replay, rulesetOf, startGame } from '../rules';
import type { Game, Mode, Ruleset } from '../rules';

export const MAX_SHARED_MOVES = 5000;

const NEWEST_VERSION = 2;
const BITS = { modeNumber: 3, seed: 32, moves: 13 };

/** Version 1 knows only the first ruleset, and holds a mode's place in it. */
const FIRST_MODES = Object.keys(FIRST_RULESET.modes);

/** Moves go in packs of three, each pack in the fewest bits that hold it: 16 for the first ruleset. */
const MOVES_PER_PACK = 3;
const packBits = (letters: string): number => bitsFor(letters.length ** MOVES_PER_PACK - 1);

/** A practice game has no code, as its position is already a link. */
type Encoded = { ok: true; value: string } | { ok: false; reason: 'tooLong' | 'practice' };

/** A game of the first ruleset gets version 1, so that a friend who has not updated can open it. */
export function encodeGame(game: Pick<Game, 'ruleset' | 'mode' | 'seed' | 'log'>): Encoded {
  const { mode, seed, log } = game;
  if (mode === PRACTICE) return { ok: false, reason: 'practice' };
  if (log.length > MAX_SHARED_MOVES) return { ok: false, reason: 'tooLong' };
  const rules = rulesetOf(game);
  const version = rules.id === FIRST_RULESET.id ? 1 : NEWEST_VERSION;
  const bits = new BitWriter();
  if (version === 1) bits.write(FIRST_MODES.indexOf(mode), BITS.modeNumber);
  else bits.writeName(rules.id).writeName(mode);
  bits.write(seed, BITS.seed).write(log.length, BITS.moves);
  writeLog(bits, lettersOf(rules), log);
  return { ok: true, value: writeCode({ kind: 'm', version }, bits) };
}

/** Finds a code in a link or in pasted text, and gives the game after its last move. */
export function decodeGame(pasted: string, rulesets = RULESETS): Decoded<Game> {
  return readCode(pasted, { kind: 'm', version: NEWEST_VERSION }, (bits, version) => {
    if (version === 0) return null;
    const id = version === 1 ? FIRST_RULESET.id : bits.readName();
    const rules = rulesets.find((known) => known.id === id);
    if (!rules) return refuseCode('newer');
    const mode = version === 1 ? FIRST_MODES[bits.read(BITS.modeNumber)] : bits.readName();
    const seed = bits.read(BITS.seed);
    const moves = bits.read(BITS.moves);
    if (moves > MAX_SHARED_MOVES) return refuseCode('tooLong');
    if (!canStart(rules, mode, seed)) return null;
    const log = readLog(bits, lettersOf(rules), moves);
    return log === null ? null : replay(startGame(rules, mode, seed), log);
  });
}

const canStart = (rules: Ruleset, mode: Mode, seed: number): boolean =>
  Object.hasOwn(rules.modes, mode) && (mode !== 'daily' || isDay(dayOfSeed(seed)));

function writeLog(bits: BitWriter, letters: string, log: string): void {
  for (let start = 0; start < log.length; start += MOVES_PER_PACK) {
    const moves = [...log.slice(start, start + MOVES_PER_PACK)];
    const pack = moves.reduceRight((higher, letter) => higher * letters.length + letters.indexOf(letter), 0);
    bits.write(pack, packBits(letters));
  }
}

function readLog(bits: BitReader, letters: string, moves: number): string | null {
  let log = '';
  while (log.length < moves) {
    let pack = bits.read(packBits(letters));
    for (let i = 0; i < MOVES_PER_PACK && log.length < moves; i++) {
      log += letters[pack % letters.length];
      pack = Math.floor(pack / letters.length);
    }
    if (pack > 0) return null;
  }
  return log;
}
