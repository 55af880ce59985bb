/** Battle links: a free battle as a share code. docs/formats.md lays out the bits of each version. */
import { bitsFor, BitWriter, type BitReader } from '../../core/bits';
import { readCode, refuseCode, writeCode, type CodeFormat, type Decoded } from '../../core/share-code';
import { FIRST_RULESET, RULESETS } from '../content';
import { arenaFor, homeSign, isFreeLimit, kindOf, lineUpRefusal, placementOf } from '../rules/engine';
import type { Arena, Limit, Placement, Ruleset, Side } from '../rules/engine';

export interface SharedBattle {
  /** A whole fight, or one line-up for whoever opens the link to beat. */
  kind: 'watch' | 'beat';
  /** Without one, the first. */
  ruleset?: Ruleset;
  /** What each side was allowed. */
  limit: Limit;
  /** One of the ruleset's floors, if not the limit's own: see `arenaFor`. */
  floor?: string;
  /** To watch, both armies. To beat, one army of either side, which is always read back as side 1. */
  placements: readonly Placement[];
}

const FORMAT: CodeFormat = { kind: 'b', version: 2 };
const KINDS = ['watch', 'beat'] as const;
const LIMIT_KINDS = ['count', 'bagua', 'sandbox'] as const;
const BITS = { kind: 2, limitKind: 2, count: 4, bagua: 12, units: 8 };

/** The widths of a unit's fields. Its kind is a place in the ruleset's list, which never changes. */
function unitBits(
  version: number,
  { kinds }: Ruleset,
  { width, height }: Arena,
): Record<'kind' | 'x' | 'y', number> {
  if (version === 1) return { kind: 3, x: bitsFor(width), y: bitsFor(width) };
  return { kind: bitsFor(kinds.length - 1), x: bitsFor(width), y: bitsFor(height / 2) };
}

export function writeBattleCode(battle: SharedBattle): string {
  const { kind, ruleset = FIRST_RULESET, limit, floor, placements } = battle;
  const arena = arenaFor(ruleset, limit, floor);
  const widths = unitBits(FORMAT.version, ruleset, arena);
  const bits = new BitWriter()
    .writeName(ruleset.id)
    .writeName(floor ?? '')
    .write(KINDS.indexOf(kind), BITS.kind)
    .write(LIMIT_KINDS.indexOf(limit.kind), BITS.limitKind);
  if (limit.kind === 'count') bits.write(limit.count, BITS.count);
  if (limit.kind === 'bagua') bits.write(limit.bagua, BITS.bagua);
  const armies =
    kind === 'beat' ? [placements] : [0, 1].map((side) => placements.filter((unit) => unit.side === side));
  for (const army of armies) {
    bits.write(army.length, BITS.units);
    for (const unit of army) {
      bits.write(ruleset.kinds.indexOf(kindOf(ruleset, unit)), widths.kind);
      bits.write(unit.x + arena.width / 2, widths.x).write(unit.y * homeSign(unit.side), widths.y);
    }
  }
  return writeCode(FORMAT, bits);
}

/** Finds a battle in pasted text. An unknown ruleset is `newer`, and anything outside its rules `invalid`. */
export function readBattleCode(
  pasted: string,
  rulesets = RULESETS,
): Decoded<SharedBattle & { ruleset: Ruleset }> {
  return readCode(pasted, FORMAT, (bits, version) => {
    if (version < 1) return null;
    const [id, floor] = version === 1 ? [FIRST_RULESET.id] : [bits.readName(), bits.readName() || undefined];
    const ruleset = rulesets.find((ruleset) => ruleset.id === id) ?? refuseCode('newer');
    const kind = KINDS.at(bits.read(BITS.kind));
    const limit = readLimit(bits);
    if (!kind || !limit || !isFreeLimit(ruleset, limit)) return null;
    const arena = arenaFor(ruleset, limit, floor);
    const widths = unitBits(version, ruleset, arena);

    const readArmy = (side: Side): Placement[] => {
      const army = Array.from({ length: bits.read(BITS.units) }, () =>
        placementOf(ruleset.kinds[bits.read(widths.kind)] ?? refuseCode('invalid'), side, {
          x: bits.read(widths.x) - arena.width / 2,
          y: bits.read(widths.y) * homeSign(side),
        }),
      );
      return lineUpRefusal(ruleset, army, side, arena, limit) ? refuseCode('invalid') : army;
    };
    const placements = [...(kind === 'watch' ? readArmy(0) : []), ...readArmy(1)];
    return { kind, ruleset, limit, ...(floor && { floor }), placements };
  });
}

function readLimit(bits: BitReader): Limit | undefined {
  const kind = LIMIT_KINDS.at(bits.read(BITS.limitKind));
  if (kind === 'count') return { kind, count: bits.read(BITS.count) };
  if (kind === 'bagua') return { kind, bagua: bits.read(BITS.bagua) };
  return kind && { kind };
}
