import { wholeNumber } from '$lib/save/part';
import * as v from 'valibot';
import { dayOfSeed, isDay, newGame, replay, type Game, type Mode } from '../rules';

const fields = v.object({
  seed: v.pipe(wholeNumber, v.maxValue(2 ** 32 - 1)),
  log: v.string(),
  /** The most coins that this game has been worth. Undo leaves it, so the same points never pay twice. */
  paid: wholeNumber,
  /** Whether the last thing done was a move, not an undo. */
  undoable: v.boolean(),
  /** False for a daily's later tries, which pay nothing and set no record. */
  counts: v.boolean(),
  /** The mode's best score when this game began. */
  toBeat: wholeNumber,
});
type StoredGame = v.InferOutput<typeof fields>;

/** The game last rebuilt in each mode. A log that continues it costs only its new moves. */
const latest: Partial<Record<Mode, Game>> = {};

/** Spares the next rebuild a move that has just been played. */
export const rememberGame = (mode: Mode, game: Game): Game => (latest[mode] = game);

/** Null if the log holds an illegal move. */
function rebuild(mode: Mode, { seed, log }: StoredGame): Game | null {
  const known = latest[mode];
  const from = known?.seed === seed && log.startsWith(known.log) ? known : newGame(mode, seed);
  const game = replay(from, log.slice(from.log.length));
  return game && rememberGame(mode, game);
}

/** The schema has seen to it that a stored game opens. */
export const gameOf = (mode: Mode, stored: StoredGame): Game => rebuild(mode, stored)!;

export const storedGameSchema = (mode: Mode): v.GenericSchema<unknown, StoredGame | null> =>
  v.nullable(
    v.pipe(
      fields,
      v.check((stored) => (mode !== 'daily' || isDay(dayOfSeed(stored.seed))) && !!rebuild(mode, stored)),
    ),
  );
