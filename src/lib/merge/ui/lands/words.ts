// The lands' new things in words: on a cell, after a move, and in the line under the board.
import { landsText } from '$lib/i18n/lands';
import { piecesText } from '$lib/i18n/pieces';
import { clears, EMPTY, gridOf, opens, refusalOf, rulesetOf, stopOf } from '../../rules';
import type { Game, GameEvent, Square } from '../../rules';
import { cellName } from '../board/cells';

const nameOf = (square: Square): string => piecesText().name[square];
const placeOf = (game: Game, cell: number): string => cellName(gridOf(rulesetOf(game)), cell);

/** What a cell holds, with all that is drawn on it besides. */
export function cellContents(game: Game, cell: number): string {
  const rules = rulesetOf(game);
  const text = landsText().cell;
  const stop = rules.boat && stopOf(rules, game.turns);
  if (stop?.water === cell) return text.boat(nameOf(game.cargo!), placeOf(game, stop.shore));
  if (!gridOf(rules).cells.includes(cell)) return text.water;
  const growing = game.growth?.find((count) => count.cell === cell);
  const leap = game.leaps?.find(({ to }) => to === cell);
  const notes = [
    growing && text.grows(growing.left),
    leap && text.landing(nameOf(game.board[leap.from])),
    opens(rules, game.board[cell]) && text.opens,
    stop?.shore === cell && text.shore,
  ];
  return [nameOf(game.board[cell]), ...notes].filter(Boolean).join(', ');
}

export function landSentence(event: GameEvent, after: Game): string {
  const { spoken } = landsText();
  switch (event.kind) {
    case 'grew':
      return spoken.grew(nameOf(event.from), nameOf(event.into), placeOf(after, event.cell));
    case 'caught':
      return spoken.caught(nameOf(event.piece), nameOf(event.gift));
    case 'opened':
      return spoken.opened(nameOf(event.piece));
    case 'ferried':
      return event.aboard
        ? spoken.loaded(nameOf(event.piece))
        : spoken.unloaded(nameOf(event.piece), placeOf(after, event.cell));
    case 'filled':
      return spoken.filled(event.steps);
    case 'missed':
      return spoken.missed;
    default:
      return '';
  }
}

/** What is about to happen, for a player who cannot see it drawn. */
export function landOutlook(game: Game): string[] {
  const { spoken, lanterns } = landsText();
  const rules = rulesetOf(game);
  if (game.over) return [];
  if (rules.boat) return [spoken.moored(placeOf(game, stopOf(rules, game.turns).shore))];
  if (game.order && game.order.filled < rules.orders!.needed)
    return [lanterns(game.order.filled, rules.orders!.needed)];
  return (game.leaps ?? []).map(({ from, to }) =>
    spoken.landing(nameOf(game.board[from]), placeOf(game, from), placeOf(game, to)),
  );
}

/** After these placements the aim gives way to the ladder, which shows it in pictures. */
export const AIM_TURNS = 10;

/** How near the landmark is: the orders filled, or the pieces on hand of the three that merge into it. */
export function landmarkProgress(game: Game): { have: number; needed: number } {
  const { orders, pieces, land } = rulesetOf(game);
  const needed = orders?.needed ?? 3;
  const have =
    game.order?.filled ??
    [...game.board, game.hand, game.cargo].filter(
      (square) => square && pieces[square]?.makes === land!.landmark,
    ).length;
  return { have: Math.min(have, needed), needed };
}

/** What the player is playing for in a land, when there is nothing else to say. */
export function landAim(game: Game, events: readonly GameEvent[] = []): string | undefined {
  const rules = rulesetOf(game);
  if (!rules.land || game.over) return undefined;
  const text = landsText();
  const { cellsOf, plate } = gridOf(rules);
  const { landmark } = rules.land;
  if (cellsOf(game.board, EMPTY).length === 0 && !clears(rules, game.hand)) {
    if (game.cargo && !refusalOf(game, { kind: 'boat' })) return text.full.boat;
    if (game.board.some((square) => opens(rules, square))) return text.full.chest;
  }
  if ([game.hand, game.board[plate]].includes(landmark)) return text.placeLandmark(nameOf(landmark));
  if (game.order?.piece) {
    const { piece, left, nth } = game.order;
    const missed = events.some(({ kind }) => kind === 'missed') ? `${text.spoken.missed} ` : '';
    return missed + text.order(nameOf(piece), left, rules.orders!.list[nth].steps);
  }
  if (game.board.includes(landmark)) return text.raised(nameOf(landmark));
  if (game.order) return text.noMoreOrders;
  return game.turns < AIM_TURNS ? text.land[Object.keys(rules.modes)[0]].aim : undefined;
}
