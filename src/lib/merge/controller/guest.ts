import { hashText } from '$lib/core/hash';
import type { CodeRefusal } from '$lib/core/share-code';
import { ALL_MODES, FIRST_RULESET, rulesetFor } from '../content';
import { decodeGame } from '../link';
import { openPosition, startOf, type PositionFault, type Ruleset } from '../rules';
import type { Guest } from './game-store.svelte';

/** The parts of an address that say which game it is. */
export interface GameAddress {
  mode: string | null;
  position: string | null;
  code: string | undefined;
}

export type AddressFault =
  | { kind: 'badMode'; name: string }
  | { kind: 'badPosition'; fault: PositionFault; rules: Ruleset }
  | { kind: 'badLink'; reason: CodeRefusal };

/** What an address holds, when it is not one of the player's own games. A position is on its mode's board. */
export function readGuest({ mode, position, code }: GameAddress): ({ kind: 'game' } & Guest) | AddressFault {
  if (mode && !ALL_MODES.includes(mode)) return { kind: 'badMode', name: mode };
  if (position === null) {
    const link = decodeGame(code ?? '');
    return link.ok
      ? { kind: 'game', start: startOf(link.value), friend: link.value }
      : { kind: 'badLink', reason: link.reason };
  }
  const rules = mode ? rulesetFor(mode) : FIRST_RULESET;
  // The position is its own seed, so that a reload re-rolls nothing.
  const opened = openPosition(rules, position, hashText(position));
  return opened.ok
    ? { kind: 'game', start: opened.game }
    : { kind: 'badPosition', fault: opened.fault, rules };
}
