// How hard a puzzle is: what the solver makes of it, and how players who do not plan get on.
import { chanceFor } from '../../src/lib/core/chance';
import { explore } from '../../src/lib/merge/bot/solver';
import { gridOf, play, refusalOf, rulesetOf, tapOn, type Game, type Move } from '../../src/lib/merge/rules';

const PLATE: Move = { kind: 'plate' };

export const placements = (game: Game): Move[] =>
  gridOf(rulesetOf(game))
    .field.map((cell) => tapOn(rulesetOf(game), cell))
    .filter((move) => !refusalOf(game, move));

export function gameAfter(game: Game, move: Move): Game[] {
  const played = play(game, move);
  return played.ok ? [played.game] : [];
}

export interface Proof {
  /** The shortest solutions that end from different positions. */
  solutions: Game[];
  /** The placements that it took to find them all. */
  work: number;
}

/** Null if the puzzle has no solution, or takes more than `mostWork` placements to prove. */
export function prove(start: Game, mostWork = Infinity): Proof | null {
  const solutions: Game[] = [];
  let work = 0;
  for (const game of explore(start)) {
    if (++work > mostWork) return null;
    if (game.over === 'solved') solutions.push(game);
  }
  return solutions.length > 0 ? { solutions, work } : null;
}

/** The share of games that random taps solve: the higher of a player who taps the plate and one who must be made to. */
export function randomShare(start: Game, games: number): number {
  const shares = [true, false].map((tapsPlate) => {
    const chance = chanceFor(1, 'random play');
    let solved = 0;
    for (let nth = 0; nth < games; nth++) {
      let game = start;
      while (!game.over) {
        const moves = placements(game);
        if ((tapsPlate || moves.length === 0) && !refusalOf(game, PLATE)) moves.push(PLATE);
        [game] = gameAfter(game, chance.pick(moves));
      }
      if (game.over === 'solved') solved++;
    }
    return solved / games;
  });
  return Math.max(...shares);
}

/** Whether always taking the most points solves it, with the plate or without, however ties are broken. */
export function greedySolves(start: Game): boolean {
  const solves = (game: Game, tapsPlate: boolean): boolean => {
    if (game.over) return game.over === 'solved';
    const hands = tapsPlate || placements(game).length === 0 ? [game, ...gameAfter(game, PLATE)] : [game];
    const nexts = hands.flatMap((held) => placements(held).flatMap((move) => gameAfter(held, move)));
    const most = Math.max(...nexts.map(({ score }) => score));
    return nexts.some((next) => next.score === most && solves(next, tapsPlate));
  };
  return solves(start, false) || solves(start, true);
}
