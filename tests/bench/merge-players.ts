// Two plain players to set beside the bot. Neither buys, and neither uses the plate by choice.
import { chanceFor } from '../../src/lib/core/chance';
import { gridOf, play, refusalOf, rulesetOf, tapOn } from '../../src/lib/merge/rules';

/** The taps on the field that are legal, in an order of chance. With none, the plate or the boat. */
function taps(game) {
  const rules = rulesetOf(game);
  const legal = (moves) => moves.filter((move) => !refusalOf(game, move));
  const onField = legal(gridOf(rules).field.map((cell) => tapOn(rules, cell)));
  const moves = onField.length > 0 ? onField : legal([{ kind: 'boat' }, { kind: 'plate' }]);
  return chanceFor(game.seed, 'player', game.log.length).shuffled(moves);
}

export const random = (game) => taps(game)[0];

/** The most points now, a leaper's gift included, and then the most neighbours alike. */
export function greedy(game) {
  const rules = rulesetOf(game);
  const worth = (move) => {
    const { game: next, events } = play(game, move);
    const gift = rules.pieces[events.find(({ kind }) => kind === 'caught')?.gift]?.points ?? 0;
    const alike = gridOf(rules).neighbours[move.cell]?.filter((cell) => game.board[cell] === game.hand) ?? [];
    return next.score + gift + alike.length / 10;
  };
  return taps(game)
    .map((move) => ({ move, worth: worth(move) }))
    .reduce((best, next) => (next.worth > best.worth ? next : best)).move;
}
