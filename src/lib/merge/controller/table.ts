import { MODES, type Game, type Move, type Played, type Refusal } from '../rules';

/** `movedOn` is a game that another tab has changed; `newDay`, an untouched daily board that midnight replaced. */
export type Denial = Refusal | 'tooDear' | 'noUndo' | 'nothingToUndo' | 'noHints' | 'movedOn' | 'newDay';

export type Outcome = Played | { ok: false; reason: Denial };

/** Where a game is played: in the player's save, or loose in memory. Reading it is reactive. */
export interface Table {
  /** Only `own` games pay and set records. `laterTry` is a daily board after its first try. */
  readonly kind: 'own' | 'laterTry' | 'practice' | 'shared';
  /** Null until the save has been read. */
  readonly game: Game | null;
  /** Whether the last thing done was a move. */
  readonly undoable: boolean;
  /** The best score before this game, or the score in a shared link. */
  readonly toBeat: number;
  /** Sees to it that there is a game. `afresh` asks for one to play, not for the one that was left. */
  open(afresh?: boolean): void;
  move(game: Game, move: Move): Outcome;
  undo(game: Game): Denial | null;
  restart(): void;
}

type Moves = Pick<Game, 'seed' | 'log'>;

export const sameGame = (a: Moves, b: Moves | null | undefined): boolean =>
  a.seed === b?.seed && a.log === b.log;

export function undoDenial(game: Game, undoable: boolean): Denial | null {
  if (!MODES[game.mode].undo) return 'noUndo';
  if (game.over) return 'over';
  return undoable && game.log ? null : 'nothingToUndo';
}
