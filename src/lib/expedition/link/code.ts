// A run as a share code. docs/formats.md lays out the bits.
import { ELEMENT_ORDER } from '../../battle/rules/engine';
import { BitWriter, type BitReader } from '../../core/bits';
import { readCode, refuseCode, writeCode, type CodeFormat, type Decoded } from '../../core/share-code';
import { findRules, type Move, type Start } from '../rules';

/** All that a run follows from. A `Run` is one. */
export interface RunRecord extends Start {
  moves: readonly Move[];
}

const FORMAT: CodeFormat = { kind: 'e', version: 1 };

/** The rules let no run grow so long: see `changesPerDay`. */
export const MAX_MOVES = 8000;

const BITS = {
  seed: 32,
  school: 4,
  trial: 4,
  moves: 14,
  type: 4,
  cell: 5,
  socket: 4,
  stall: 3,
  choice: 2,
  element: 3,
};

/** Each type of move, in the order of their numbers, with its fields' widths. */
const FIELDS: Record<Move['type'], Record<string, number>> = {
  place: { cell: BITS.cell },
  move: { from: BITS.cell, to: BITS.cell },
  sendHome: { cell: BITS.cell },
  plate: {},
  undo: {},
  choose: { foe: 1 },
  arrange: { from: BITS.socket, to: BITS.socket },
  fight: {},
  settle: {},
  buy: { stall: BITS.stall },
  restock: {},
  leave: {},
};
const TYPES = Object.keys(FIELDS) as Move['type'][];
/** What a purchase names besides its stall. */
const CHOICE = { none: 0, socket: 1, element: 2 };

export function writeRunCode({ ruleset, seed, school, trial, moves }: RunRecord): string {
  const bits = new BitWriter()
    .writeName(ruleset)
    .write(seed, BITS.seed)
    .write(
      findRules(ruleset)!.schools.findIndex(({ id }) => id === school),
      BITS.school,
    )
    .write(trial, BITS.trial)
    .write(moves.length, BITS.moves);
  for (const move of moves) writeMove(bits, move);
  return writeCode(FORMAT, bits);
}

function writeMove(bits: BitWriter, move: Move): void {
  bits.write(TYPES.indexOf(move.type), BITS.type);
  for (const [field, width] of Object.entries(FIELDS[move.type])) bits.write(Reflect.get(move, field), width);
  if (move.type !== 'buy') return;
  if (move.socket !== undefined) bits.write(CHOICE.socket, BITS.choice).write(move.socket, BITS.socket);
  else if (!move.element) bits.write(CHOICE.none, BITS.choice);
  else bits.write(CHOICE.element, BITS.choice).write(ELEMENT_ORDER.indexOf(move.element), BITS.element);
}

/** Finds a run in pasted text, at once: it plays no move. Whether they are legal is for `replay` to say. */
export function readRunCode(pasted: string): Decoded<RunRecord> {
  return readCode(pasted, FORMAT, (bits, version) => {
    if (version < 1) return null;
    const rules = findRules(bits.readName()) ?? refuseCode('newer');
    const seed = bits.read(BITS.seed);
    const school = rules.schools.at(bits.read(BITS.school))?.id;
    const trial = bits.read(BITS.trial);
    const length = bits.read(BITS.moves);
    if (length > MAX_MOVES) refuseCode('tooLong');
    if (!school || !rules.trials[trial - 1]) return null;
    return { ruleset: rules.id, seed, school, trial, moves: Array.from({ length }, () => readMove(bits)) };
  });
}

function readMove(bits: BitReader): Move {
  const type = TYPES[bits.read(BITS.type)] ?? refuseCode('invalid');
  const fields = Object.entries(FIELDS[type]).map(([field, width]) => [field, bits.read(width)]);
  const move = { type, ...Object.fromEntries(fields) } as Move;
  if (move.type !== 'buy') return move;
  const choice = bits.read(BITS.choice);
  if (choice === CHOICE.socket) return { ...move, socket: bits.read(BITS.socket) };
  if (choice === CHOICE.element)
    return { ...move, element: ELEMENT_ORDER[bits.read(BITS.element)] ?? refuseCode('invalid') };
  return choice === CHOICE.none ? move : refuseCode('invalid');
}
