// The one door to a run: which moves are legal, and what each does.
import { ELEMENT_ORDER } from '../../battle/rules/engine';
import { sendHome, sendHomeRefusal, stepRefusal, swapPlate, takeStep, undo } from './build';
import { arrangeRefusal, setTrigrams, swapped } from './charms';
import { beginFight, settleFight } from './fight';
import { buy, buyRefusal, leaveMarket, restock, restockPriceOf, stallsOf } from './market';
import type { Rules } from './ruleset';
import { isIndex, todayOf, type Move, type Refusal, type Run, type RunEvent, type Turn } from './run';

export type Played = { ok: true; run: Run; events: RunEvent[] } | { ok: false; reason: Refusal };

interface MoveRule<M extends Move> {
  phases: readonly Run['phase'][];
  /** It uses nothing up, so it counts towards `changesPerDay`. */
  isChange?: true;
  refusal?: (run: Run, move: M, rules: Rules) => Refusal | null;
  /** May return the move as it is to be recorded. */
  make: (turn: Turn, move: M) => M | void;
}

const MOVES: { [Type in Move['type']]: MoveRule<Extract<Move, { type: Type }>> } = {
  place: { phases: ['build'], refusal: stepRefusal, make: takeStep },
  move: { phases: ['build'], refusal: stepRefusal, make: takeStep },
  sendHome: {
    phases: ['build'],
    refusal: (run, { cell }) => sendHomeRefusal(run, cell),
    make: (turn, { cell }) => sendHome(turn, cell),
  },
  plate: {
    phases: ['build'],
    isChange: true,
    refusal: ({ hand, plate }) => (hand === plate ? 'samePiece' : null),
    make: swapPlate,
  },
  undo: {
    phases: ['build'],
    isChange: true,
    refusal: (run) => (run.undo ? null : 'nothingToUndo'),
    make: undo,
  },
  choose: {
    phases: ['build'],
    isChange: true,
    refusal(run, { foe }, rules) {
      if (!isIndex(foe, todayOf(rules, run).guardian ? 1 : 2)) return 'noSuchFoe';
      return foe === run.foe ? 'alreadyChosen' : null;
    },
    make({ run, events }, { foe }) {
      run.foe = foe;
      events.push({ type: 'chosen', foe });
    },
  },
  arrange: {
    phases: ['build', 'market'],
    isChange: true,
    refusal: (run, { from, to }) => arrangeRefusal(run, from, to),
    make: (turn, { from, to }) => setTrigrams(turn, swapped(turn.run.trigrams, from, to)),
  },
  fight: {
    phases: ['build'],
    refusal: ({ camp }) => (camp.some(Boolean) ? null : 'emptyCamp'),
    make: beginFight,
  },
  settle: { phases: ['fight'], make: settleFight },
  buy: { phases: ['market'], refusal: (run, move, rules) => buyRefusal(rules, run, move), make: buy },
  restock: {
    phases: ['market'],
    refusal: (run, _, rules) => (restockPriceOf(rules, run) > run.bagua ? 'tooDear' : null),
    make: restock,
  },
  leave: { phases: ['market'], make: leaveMarket },
};

const ruleOf = (move: Move): MoveRule<Move> => MOVES[move.type] as MoveRule<Move>;

export function refusalOf(rules: Rules, run: Run, move: Move): Refusal | null {
  if (!Object.hasOwn(MOVES, move?.type)) return 'unknownMove';
  if (run.over) return 'runOver';
  const { phases, isChange, refusal } = ruleOf(move);
  if (!phases.includes(run.phase)) return 'wrongPhase';
  if (isChange && run.changes >= rules.changesPerDay) return 'tooManyChanges';
  return refusal?.(run, move, rules) ?? null;
}

export function play(rules: Rules, before: Run, move: Move): Played {
  const reason = refusalOf(rules, before, move);
  if (reason) return { ok: false, reason };
  const { isChange, make } = ruleOf(move);
  const turn: Turn = { rules, run: { ...before }, events: [] };
  if (isChange) turn.run.changes++;
  turn.run.moves = [...before.moves, make(turn, move) ?? { ...move }];
  return { ok: true, run: turn.run, events: turn.events };
}

export function movesOf(rules: Rules, run: Run): Move[] {
  const cells = [...run.camp.keys()];
  const sockets = [...run.trigrams.keys()];
  const arrangements = sockets.flatMap((from) => sockets.map((to): Move => ({ type: 'arrange', from, to })));
  const candidates: Record<Run['phase'], () => Move[]> = {
    build: () => [
      ...cells.map((cell): Move => ({ type: 'place', cell })),
      ...cells.flatMap((from) =>
        run.camp[from] ? cells.map((to): Move => ({ type: 'move', from, to })) : [],
      ),
      ...cells.map((cell): Move => ({ type: 'sendHome', cell })),
      { type: 'plate' },
      { type: 'undo' },
      { type: 'choose', foe: 1 - run.foe },
      ...arrangements,
      { type: 'fight' },
    ],
    fight: () => [{ type: 'settle' }],
    market: () => [...purchasesOf(rules, run), { type: 'restock' }, ...arrangements, { type: 'leave' }],
    end: () => [],
  };
  return candidates[run.phase]().filter((move) => !refusalOf(rules, run, move));
}

function purchasesOf(rules: Rules, run: Run): Move[] {
  return stallsOf(rules, run).flatMap(({ ware }, stall): Move[] => {
    if (ware.type === 'trigram') return run.trigrams.map((_, socket) => ({ type: 'buy', stall, socket }));
    if (ware.type === 'thin') return ELEMENT_ORDER.map((element) => ({ type: 'buy', stall, element }));
    return [{ type: 'buy', stall }];
  });
}
