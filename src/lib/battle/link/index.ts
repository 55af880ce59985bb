/** Battle links: a free battle as a share code. */
import { BitWriter, type BitReader } from '../../core/bits';
import { readCode, writeCode, type CodeFormat, type Decoded } from '../../core/share-code';
import { arenaFor, ELEMENT_ORDER, homeSign, isFreeLimit, lineUpRefusal } from '../rules';
import type { Limit, Placement, Side } from '../rules';

export interface SharedBattle {
  /** A whole fight, or one line-up for whoever opens the link to beat. */
  kind: 'watch' | 'beat';
  /** What each side was allowed. It also names the floor: `arenaFor(limit)`. */
  limit: Limit;
  /** To watch, both armies. To beat, one army of either side, which is always read back as side 1. */
  placements: readonly Placement[];
}

const FORMAT: CodeFormat = { kind: 'b', version: 1 };
const KINDS = ['watch', 'beat'] as const;
const LIMIT_KINDS = ['count', 'bagua', 'sandbox'] as const;
const BITS = { kind: 2, limitKind: 2, count: 4, bagua: 12, units: 8, element: 3, place: 9, sandboxPlace: 10 };

const placeBits = (limit: Limit): number => (limit.kind === 'sandbox' ? BITS.sandboxPlace : BITS.place);

export function writeBattleCode({ kind, limit, placements }: SharedBattle): string {
  const bits = new BitWriter()
    .write(KINDS.indexOf(kind), BITS.kind)
    .write(LIMIT_KINDS.indexOf(limit.kind), BITS.limitKind);
  if (limit.kind === 'count') bits.write(limit.count, BITS.count);
  if (limit.kind === 'bagua') bits.write(limit.bagua, BITS.bagua);
  const armies =
    kind === 'beat' ? [placements] : [0, 1].map((side) => placements.filter((unit) => unit.side === side));
  for (const army of armies) {
    bits.write(army.length, BITS.units);
    for (const { element, side, x, y } of army) {
      bits.write(ELEMENT_ORDER.indexOf(element), BITS.element);
      bits.write(x + arenaFor(limit).width / 2, placeBits(limit)).write(y * homeSign(side), placeBits(limit));
    }
  }
  return writeCode(FORMAT, bits);
}

/** Finds a battle in pasted text. A limit or a line-up outside the rules is refused as `invalid`. */
export function readBattleCode(pasted: string): Decoded<SharedBattle> {
  return readCode(pasted, FORMAT, (bits, version) => {
    const kind = KINDS.at(bits.read(BITS.kind));
    const limit = readLimit(bits);
    if (version !== FORMAT.version || !kind || !limit || !isFreeLimit(limit)) return null;
    const lower = kind === 'watch' ? readArmy(bits, 0, limit) : [];
    const upper = readArmy(bits, 1, limit);
    return lower && upper && { kind, limit, placements: [...lower, ...upper] };
  });
}

function readLimit(bits: BitReader): Limit | undefined {
  const kind = LIMIT_KINDS.at(bits.read(BITS.limitKind));
  if (kind === 'count') return { kind, count: bits.read(BITS.count) };
  if (kind === 'bagua') return { kind, bagua: bits.read(BITS.bagua) };
  return kind && { kind };
}

function readArmy(bits: BitReader, side: Side, limit: Limit): Placement[] | null {
  const arena = arenaFor(limit);
  const army = Array.from({ length: bits.read(BITS.units) }, () => ({
    element: ELEMENT_ORDER[bits.read(BITS.element)],
    side,
    x: bits.read(placeBits(limit)) - arena.width / 2,
    y: bits.read(placeBits(limit)) * homeSign(side),
  }));
  return army.every((unit) => unit.element) && !lineUpRefusal(army, side, arena, limit) ? army : null;
}
