import { hashText } from '$lib/core/hash';
import type { CodeRefusal } from '$lib/core/share-code';
import { decodeGame } from '../link';
import { isMode, parsePosition, PositionError, startOf, type Game } from '../rules';

/** What an address holds, when it is not one of the player's own games. */
export type Guest =
  | { kind: 'game'; start: Game; toBeat: number }
  | { kind: 'badMode'; name: string }
  | { kind: 'badPosition'; error: PositionError }
  | { kind: 'badLink'; reason: CodeRefusal };

export function readGuest({ searchParams, hash }: URL): Guest {
  const name = searchParams.get('mode');
  if (name && !isMode(name)) return { kind: 'badMode', name };
  const position = searchParams.get('position');
  if (position === null) {
    const link = decodeGame(hash);
    return link.ok
      ? { kind: 'game', start: startOf(link.value), toBeat: link.value.score }
      : { kind: 'badLink', reason: link.reason };
  }
  try {
    // The position is its own seed, so that a reload re-rolls nothing.
    return { kind: 'game', start: parsePosition(position, hashText(position)), toBeat: 0 };
  } catch (error) {
    if (error instanceof PositionError) return { kind: 'badPosition', error };
    throw error;
  }
}
