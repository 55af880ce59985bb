import type { GameEvent, Piece, Ruleset } from '../../rules';

/** In milliseconds. */
export const SLIDE = 130;

/** How long each event lasts before the next begins. */
const HOLD: Partial<Record<GameEvent['kind'], number>> = {
  placed: 90,
  bombed: 160,
  merged: 290,
  buried: 300,
  grew: 260,
  caught: 200,
  opened: 160,
  ferried: 120,
};
const WILD_HOLD = 260;

/** When each event of a turn begins, so that picture and sound keep the same time. */
export function beatsOf(events: readonly GameEvent[]): [event: GameEvent, at: number][] {
  let next = 0;
  return events.map((event) => {
    const at = next;
    next += event.kind === 'placed' && event.rainbow ? WILD_HOLD : (HOLD[event.kind] ?? 0);
    return [event, at];
  });
}

/** The points from which a piece is of each further rank: a tree, a shrine or manor, a pavilion, a palace. */
const RANKS = [100, 1000, 5000, 20_000];
export const GRAND = 2;

/** From 0 to 4: how great an event it is to make `piece`. Picture and sound both grow with it. */
export const grandeurOf = (rules: Ruleset, piece: Piece): number =>
  RANKS.filter((points) => piece === rules.land?.landmark || rules.pieces[piece].points >= points).length;

/** The piece that an event brings about, if it is one to celebrate: a merge's, or a landmark set down by hand. */
export function pieceRaised(rules: Ruleset, event: GameEvent): { piece: Piece; cell: number } | undefined {
  if (event.kind === 'merged') return { piece: event.into, cell: event.cell };
  return event.kind === 'placed' && event.piece === rules.land?.landmark ? event : undefined;
}
