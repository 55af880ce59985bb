// What a new player is taught, one line at a time, most with a ring on a cell that can be tapped.
import { save } from '$lib/save/save.svelte';
import { tabSave } from '$lib/save/tab-save.svelte';
import { LAND_MODES, RULESETS } from '../content';
import { EMPTY, gridOf, isObstacle, preview, refusalOf, rulesetOf, stopOf, walks } from '../rules';
import type { Game, Piece } from '../rules';
import type { GameStore } from './game-store.svelte';
import { TIPS } from './parts';
import { buriedOn, playableCells, type PlayedMove } from './moves';

/** A tip is about the game itself, a land's new thing, or one piece that does more than merge. */
export type Tip = { id: string; cell?: number } & (
  { about: 'place' | 'merge' | 'plate' | 'coins' | 'land' } | { about: 'piece'; piece: Piece }
);

/** The names under which saves hold these pieces' tips. Any other goes by its symbol. */
const SAVED_AS: Partial<Record<Piece, string>> = { c: 'cat', r: 'rainbow', b: 'bomb' };
const idOf = (piece: Piece): string => SAVED_AS[piece] ?? piece;

export const PIECES_WITH_TIPS = RULESETS.flatMap(({ pieces }) =>
  Object.keys(pieces).filter((piece) => pieces[piece].wild || pieces[piece].clears || pieces[piece].walks),
);
const ALL_TIPS = [
  ...new Set(['place', 'merge', 'plate', 'coins', ...PIECES_WITH_TIPS.map(idOf), ...LAND_MODES]),
];

/** The placements after which a tip that nothing has brought up is given anyway. */
const AFTER_TURNS = { plate: 4, walker: 9, coins: 20 };

/** A land's tip rings the boat or a landing. Its other new things are not for tapping, and it rings nothing. */
function landTip(game: Game, playable: number[]): Tip | undefined {
  const rules = rulesetOf(game);
  if (!LAND_MODES.includes(game.mode)) return undefined;
  const boat = rules.boat && !refusalOf(game, { kind: 'boat' }) ? stopOf(rules, game.turns).water : undefined;
  const cell = boat ?? game.leaps?.find(({ to }) => playable.includes(to))?.to;
  return cell === undefined && (rules.boat || game.leaps)
    ? undefined
    : { id: game.mode, about: 'land', cell };
}

/** The tips that this board can show, most urgent first. */
export function tipsOn(game: Game): Tip[] {
  const { board, hand, turns } = game;
  const rules = rulesetOf(game);
  const { neighbours, plate } = gridOf(rules);
  const held = rules.pieces[hand];
  const playable = playableCells(game);
  if (playable.length === 0) return [];

  const tips = [landTip(game, playable) ?? []].flat();
  const general = (about: 'place' | 'merge' | 'plate', cell?: number): unknown =>
    cell !== undefined && tips.push({ id: about, about, cell });
  const onPiece = (piece: Piece, cell: number): unknown =>
    tips.push({ id: idOf(piece), about: 'piece', piece, cell });

  const merging = playable.find((cell) => board[cell] === EMPTY && preview(game, cell).makes);
  const trapping = playable.find((cell) => preview(game, cell).buried.length > 0);
  const besideLike = playable.find((cell) => neighbours[cell].some((next) => board[next] === hand));

  if (held.clears) onPiece(hand, playable.find((cell) => isObstacle(rules, board[cell])) ?? playable[0]);
  if (held.wild) onPiece(hand, merging ?? playable[0]);
  else if (held.walks) onPiece(hand, trapping ?? playable[0]);
  if (!held.wild) general('merge', merging);
  if (!held.clears) general('place', besideLike ?? playable[0]);
  if (trapping !== undefined) {
    const trapped = board[preview(game, trapping).buried[0]];
    if (walks(rules, trapped)) onPiece(trapped, trapping);
  }
  if (turns >= AFTER_TURNS.plate && merging === undefined) general('plate', plate);
  if (turns >= AFTER_TURNS.walker && !held.clears) {
    for (const cell of playable)
      for (const next of neighbours[cell]) if (walks(rules, board[next])) onPiece(board[next], cell);
  }
  if (turns >= AFTER_TURNS.coins) tips.push({ id: 'coins', about: 'coins' });
  return tips;
}

export const teaches = ({ kind }: GameStore): boolean => kind === 'own' || kind === 'shared';

/** The tip to show on `game`. Reactive. */
export function dueTip(game: Game): Tip | undefined {
  const learnt = [...save.read(TIPS), ...tabSave.read(TIPS)];
  if (ALL_TIPS.every((id) => learnt.includes(id))) return undefined;
  return tipsOn(game).find(({ id }) => !learnt.includes(id));
}

/** The tips that a move has acted out. */
const tipsShownBy = (move: PlayedMove): string[] =>
  move.events.flatMap((event) => {
    if (event.kind === 'merged') return ['place', 'merge'];
    if (['grew', 'filled', 'opened', 'caught', 'ferried'].includes(event.kind)) return [move.before.mode];
    if (event.kind === 'plated') return ['plate'];
    if (event.kind === 'buried') return event.cells.map((cell) => idOf(buriedOn(move, cell).walker));
    const special = event.kind === 'bombed' || (event.kind === 'placed' && event.rainbow);
    return special ? [idOf(move.before.hand)] : [];
  });

/** A tip that is passed over this many times is dropped. */
const PATIENCE = 3;
const timesShown: Record<string, number> = {};

/** The tips that a move is done with. A tip is learnt only once it has been shown: a lucky merge teaches nothing. */
function tipsLearntBy(move: PlayedMove): string[] {
  const shown = dueTip(move.before)?.id;
  if (!shown) return [];
  timesShown[shown] = (timesShown[shown] ?? 0) + 1;
  const done = tipsShownBy(move);
  if (done.includes(shown)) return done.filter((id) => id === shown || id === 'place');
  return timesShown[shown] % PATIENCE === 0 ? [shown] : [];
}

/** What is learnt on a friend's board stays in the tab, as that game does. */
export function learnFrom(store: GameStore, move: PlayedMove): void {
  const tips = teaches(store) ? tipsLearntBy(move) : [];
  if (tips.length === 0) return;
  (store.guest ? tabSave : save).change((draft) =>
    draft.update(TIPS, (learnt) => [...new Set([...learnt, ...tips])]),
  );
}

export const skipTips = (): void => save.update(TIPS, () => ALL_TIPS);

export function replayTips(): void {
  for (const place of [save, tabSave]) place.change((draft) => draft.set(TIPS, []));
}
