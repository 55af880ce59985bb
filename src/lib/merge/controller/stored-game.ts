// A game as it is stored: its ruleset, seed and log. The board, hand and score come from replaying them.
import { definePart, namesUnknownRuleset, wholeNumber, type Part } from '$lib/save/part';
import * as v from 'valibot';
import { rulesetNamed } from '../content';
import {
  dayOfSeed,
  isDay,
  modeOf,
  openPosition,
  replay,
  rulesetOf,
  startGame,
  type Game,
  type Mode,
} from '../rules';

const fields = v.object({
  /** Absent, it is the first. */
  ruleset: v.optional(v.string()),
  seed: v.pipe(wholeNumber, v.maxValue(2 ** 32 - 1)),
  log: v.string(),
  /** The most coins that this game has been worth. Undo leaves it, so the same points never pay twice. */
  paid: wholeNumber,
  /** Whether the last thing done was a move, not an undo. */
  undoable: v.boolean(),
  /** False for a game that pays nothing and sets no record, such as a daily's later tries. */
  counts: v.boolean(),
  /** The mode's best score when this game began. */
  toBeat: wholeNumber,
});
export type StoredGame = v.InferOutput<typeof fields>;

/** Where one game at a time is kept. */
export interface Slot {
  mode: Mode;
  /** What a practice game begins from. */
  position: string | null;
  current: Part<StoredGame | null>;
  /** The last finished game, once another has taken its place. */
  finished: Part<StoredGame | null>;
}

type Start = Pick<Game, 'mode' | 'position' | 'seed'>;

/** The game last rebuilt from each start. A log that continues it costs only its new moves. */
const rebuilt = new Map<string, Game>();
const keyOf = (ruleset: string, { mode, position, seed }: Start): string =>
  `${ruleset} ${mode} ${seed} ${position}`;

/** Spares the next rebuild a move that has just been played. */
export function rememberGame(game: Game): Game {
  rebuilt.set(keyOf(rulesetOf(game).id, game), game);
  return game;
}

/** Null if it breaks the rules. */
function rebuild(mode: Mode, { ruleset, seed, log }: StoredGame, position: string | null): Game | null {
  const rules = rulesetNamed(ruleset);
  if (!rules || !modeOf(rules, mode) || (mode === 'daily' && !isDay(dayOfSeed(seed)))) return null;
  let from = rebuilt.get(keyOf(rules.id, { mode, position, seed }));
  if (!from || !log.startsWith(from.log)) {
    const opened = position === null ? undefined : openPosition(rules, position, seed);
    if (opened && !opened.ok) return null;
    from = opened?.game ?? startGame(rules, mode, seed);
  }
  const game = replay(from, log.slice(from.log.length));
  return game && rememberGame(game);
}

/** The schema has seen to it that a stored game opens. */
export const gameOf = (mode: Mode, stored: StoredGame, position: string | null = null): Game =>
  rebuild(mode, stored, position)!;

export function defineSlot(key: string, mode: Mode, position: string | null = null): Slot {
  const schema = v.nullable(
    v.pipe(
      fields,
      v.check((stored) => !!rebuild(mode, stored, position)),
    ),
  );
  const options = { isNewer: namesUnknownRuleset((id) => !!rulesetNamed(id)) };
  return {
    mode,
    position,
    current: definePart(key, schema, null, options),
    finished: definePart(`${key}.result`, schema, null, options),
  };
}

type Moves = Pick<Game, 'seed' | 'log'>;

export const sameGame = (a: Moves, b: Moves | null | undefined): boolean =>
  a.seed === b?.seed && a.log === b.log;
