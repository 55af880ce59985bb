// The game in words: what happened, why a move was refused, and why a hint is good.
import { landsText } from '$lib/i18n/lands';
import { playText } from '$lib/i18n/merge-play';
import { talkText } from '$lib/i18n/merge-talk';
import { piecesText } from '$lib/i18n/pieces';
import { announce } from '$lib/ui/announcer.svelte';
import type { Hint } from '../../bot';
import type { RefusalReason } from '../../controller/changes';
import type { GameKind, GameUpdate } from '../../controller/game-store.svelte';
import { buriedOn, playableCells, type PlayedMove } from '../../controller/moves';
import type { Tip } from '../../controller/tips';
import {
  gridOf,
  preview,
  refusalOf,
  rulesetOf,
  walks,
  type Game,
  type GameEvent,
  type Square,
} from '../../rules';
import { cellName } from '../board/cells';
import { landOutlook, landSentence } from '../lands/words';

const nameOf = (square: Square): string => piecesText().name[square];

function sentence(event: GameEvent, move: PlayedMove, after: Game): string {
  const { spoken, result } = talkText();
  const place = (cell: number): string => cellName(gridOf(rulesetOf(after)), cell);
  switch (event.kind) {
    case 'placed': {
      const placed = spoken.placed(nameOf(event.piece), place(event.cell));
      return event.rainbow ? `${spoken.changed(nameOf(move.before.hand))} ${placed}` : placed;
    }
    case 'merged':
      return spoken.merged(event.cells.length, nameOf(event.from), nameOf(event.into));
    case 'buried':
      return event.cells.map((cell) => spoken.buried(nameOf(buriedOn(move, cell).walker))).join(' ');
    case 'walked':
      return event.walks.map(({ to }) => spoken.walked(nameOf(after.board[to]), place(to))).join(' ');
    case 'ended':
      return result[event.reason];
    case 'bombed':
    case 'plated':
    case 'bought':
      return spoken[event.kind](nameOf(event.piece));
    default:
      return landSentence(event, after);
  }
}

/** Tells a screen reader what happened and how the game stands. The status line speaks a refusal itself. */
export function narrate(update: GameUpdate, game: Game): void {
  if (update.kind === 'refused') return;
  const { spoken } = talkText();
  const news =
    update.kind === 'moved'
      ? update.events.map((event) => sentence(event, update, game))
      : [spoken[update.kind]];
  const hand = game.over ? '' : playText().hand(nameOf(game.hand));
  announce(
    [...news, ...landOutlook(game), spoken.standing(game.score, game.steps), hand].filter(Boolean).join(' '),
  );
}

/** What to do when the hand can go on no cell, and only the plate is left. */
export function plateAdvice(game: Game): string | undefined {
  if (game.over || playableCells(game).length > 0) return undefined;
  const rules = rulesetOf(game);
  const { onlyPlate } = talkText();
  // On a full shore the boat makes room.
  if (!rules.pieces[game.hand].clears && !refusalOf(game, { kind: 'boat' })) return undefined;
  return rules.pieces[game.hand].clears
    ? onlyPlate.nothingToClear
    : onlyPlate.full(nameOf(game.board[gridOf(rules).plate]));
}

export function refusalText(reason: RefusalReason, game: Game): string {
  const { refusal } = talkText();
  if (reason === 'tooDear') return refusal.tooDear(rulesetOf(game).pointsPerCoin);
  if (reason === 'nothingToBomb') return plateAdvice(game) ?? refusal.nothingToBomb(nameOf(game.hand));
  return (reason === 'occupied' && plateAdvice(game)) || refusal[reason];
}

/** A friend's board opens with the challenge alone. The tips wait for the first move. */
export const statesChallenge = (kind: GameKind, game: Game): boolean => kind === 'shared' && !game.log;

export function tipText(tip: Tip): string {
  if (tip.about === 'land') return landsText().land[tip.id].tip;
  return tip.about === 'piece' ? talkText().pieceTip[tip.piece] : talkText().tip[tip.about];
}

export function hintText({ reason, cell }: Hint, game: Game): string {
  const { hint } = talkText();
  const rules = rulesetOf(game);
  const target = game.board[cell];
  switch (reason) {
    case 'trapCat': {
      const trapped = preview(game, cell).buried.map((other) => game.board[other]);
      return hint.trap(nameOf(trapped.find((square) => walks(rules, square)) ?? game.hand));
    }
    case 'bombCat':
      return hint.clearWalker(nameOf(target), nameOf(rules.pieces[target].walks!.leaves));
    case 'clearStone':
      return hint.clearObstacle(nameOf(target));
    default:
      return hint[reason];
  }
}
