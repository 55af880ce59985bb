import { MODES, type Game, type GameEvent, type Move, type Piece } from '../rules';
import { piecesMade } from './parts';
import { sameGame, type Denial, type Table } from './table';

export interface Moved {
  kind: 'moved';
  before: Game;
  events: GameEvent[];
  /** The pieces that the player had ever made before this move. */
  known: readonly Piece[];
}

export type Happening = Moved | { kind: 'refused'; reason: Denial } | { kind: 'undone' | 'restarted' };

/** The game on screen, and what last happened to it. Animation, sound and speech all follow `latest`. */
export class Session {
  readonly table: Table;
  #latest = $state.raw<{ game: Game; happening: Happening }>();

  constructor(table: Table) {
    this.table = table;
  }

  /** Undefined once another tab has moved the game on. */
  get latest(): Happening | undefined {
    const latest = this.#latest;
    return latest && sameGame(latest.game, this.table.game) ? latest.happening : undefined;
  }

  get hasShop(): boolean {
    const { game, kind } = this.table;
    return !!game && kind === 'own' && MODES[game.mode].shop;
  }

  /** False if the move was refused. */
  move(move: Move): boolean {
    const before = this.table.game!;
    const known = piecesMade();
    const outcome = this.table.move(before, move);
    if (outcome.ok) this.#note({ kind: 'moved', before, events: outcome.events, known });
    else this.refuse(outcome.reason);
    return outcome.ok;
  }

  undo(): void {
    const denial = this.table.undo(this.table.game!);
    if (denial) this.refuse(denial);
    else this.#note({ kind: 'undone' });
  }

  restart(): void {
    this.table.restart();
    this.#note({ kind: 'restarted' });
  }

  refuse(reason: Denial): void {
    this.#note({ kind: 'refused', reason });
  }

  #note(happening: Happening): void {
    this.#latest = { game: this.table.game!, happening };
  }
}
