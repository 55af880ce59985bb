// The bot's build: the best step by `judge.ts`, and then the choice of foe.
import { landingOf, type Step } from '../rules/build';
import { land } from '../rules/camp';
import { charmsOf } from '../rules/charms';
import { foesOf, type Foe } from '../rules/foes';
import { rankOf, type Piece } from '../rules/piece';
import type { Rules } from '../rules/ruleset';
import { withItem, type Camp, type Move, type Run } from '../rules/run';
import type { Habits } from './habits';
import { judgeFor, matchupsOf } from './judge';

export const CAUTION = {
  /** What a charm adds to a camp. */
  charm: 0.1,
  /** It takes the harder foe when it rates its own camp at this many times that foe. */
  boldAt: 1.25,
};

type Judge = (camp: Camp) => number;
interface Option {
  move: Move;
  value: number;
}

const bestOf = (options: Option[]): Option =>
  options.reduce((best, option) => (option.value > best.value ? option : best));

const emptyCells = (camp: Camp): number[] => [...camp.keys()].filter((cell) => !camp[cell]);

export function buildMove(rules: Rules, run: Run, habits: Habits): Move {
  const foes = foesOf(rules, run);
  const canChange = run.changes < rules.changesPerDay;
  const stepsToCome = run.steps + (rules.days.length - run.day) * rules.days[1].steps;
  const judge = judgeFor(rules, matchupsOf(rules, foes[0]), Math.min(1, stepsToCome / 6));
  const moves = habits.neverMoves || run.steps + run.freeMoves === 0 ? [] : movings(rules, run, judge);

  if (run.freeMoves > 0 && moves.length > 0 && (run.steps <= 1 || !run.camp.includes(null))) {
    const { move, value } = bestOf(moves);
    if (value > judge(run.camp)) return move;
  }
  if (run.steps > 0) {
    if (!run.camp.includes(null)) return makeRoom(rules, run, judge);
    const held = bestOf(placings(rules, run.camp, run.hand, judge));
    const other = run.plate ?? run.next[0];
    if (canChange && other !== run.hand && (!run.plate || gain(other) > gain(run.hand)))
      return { type: 'plate' };
    return bestOf([held, ...moves]).move;
  }
  const foe = foes.length > 1 ? (habits.foe ?? pickFoe(rules, run, foes)) : 0;
  return foe !== run.foe && canChange ? { type: 'choose', foe } : { type: 'fight' };

  function gain(piece: Piece): number {
    const { value } = bestOf(placings(rules, run.camp, piece, judge));
    // A rainbow keeps, and is wasted on spirits while there are days to come.
    return piece === 'rainbow' && stepsToCome > 3 && value < judge(run.camp) + 3 ? -Infinity : value;
  }
}

const placings = (rules: Rules, camp: Camp, piece: Piece, judge: Judge): Option[] =>
  emptyCells(camp).map((cell) => ({
    move: { type: 'place', cell },
    value: judge(land(rules, camp, cell, piece).camp),
  }));

/** A spirit is not worth a step, so only the higher ranks are tried. */
function movings(rules: Rules, run: Run, judge: Judge): Option[] {
  const empty = emptyCells(run.camp);
  return run.camp.flatMap((unit, from) =>
    unit && (rankOf(unit) > 1 || run.freeMoves > 0)
      ? empty.map((to) => {
          const move: Step = { type: 'move', from, to };
          return { move, value: judge(landingOf(rules, run, move).camp) };
        })
      : [],
  );
}

/** Sends home the unit whose cell the hand makes most of. */
const makeRoom = (rules: Rules, { camp, hand }: Run, judge: Judge): Move =>
  bestOf(
    camp.map((_, cell) => ({
      move: { type: 'sendHome', cell },
      value: judge(land(rules, withItem(camp, cell, null), cell, hand).camp),
    })),
  ).move;

/** How the camp rates against a foe: 1 is about level. */
export function oddsAgainst(rules: Rules, run: Run, foe: Foe): number {
  const own = judgeFor(rules, matchupsOf(rules, foe), 0)(run.camp);
  return (own * (1 + CAUTION.charm * (charmsOf(rules, run).length - foe.charms.length))) / foe.worth;
}

function pickFoe(rules: Rules, run: Run, foes: Foe[]): number {
  const [easier, harder] = foes.map((foe) => oddsAgainst(rules, run, foe));
  return harder >= Math.min(easier, CAUTION.boldAt) ? 1 : 0;
}
