// Five books of twelve. Saves and links hold a puzzle's id, so a released puzzle never changes.
import type { Goal, Piece } from '../rules';
import type { PuzzleSetup } from './setup';

export interface Puzzle extends PuzzleSetup {
  /** The fewest steps that solve it. */
  readonly par: number;
}

export interface Book {
  readonly id: string;
  /** The building of the village that opens it. The first needs none. */
  readonly opensWith?: string;
  /** What each of its puzzles pays, once. */
  readonly coins: number;
  readonly puzzles: readonly Puzzle[];
}

const build = (piece: Piece, count = 1): Goal => ({ kind: 'build', piece, count });
const chain = (links: number): Goal => ({ kind: 'chain', links });
const clear = (leave: number): Goal => ({ kind: 'clear', leave });
const TRAP: Goal = { kind: 'trap' };

/** `position` is the rows joined by `/`, and then the queue. */
function puzzle(id: string, position: string, goal: Goal, par: number): Puzzle {
  const [board, queue] = position.split(' ');
  return { id, rows: board.split('/'), queue, goal, par };
}

// A comment gives a puzzle's idea. Those of the first book are told to the player, in the dictionary's `lessons`.
export const BOOKS: readonly Book[] = [
  {
    id: 'primer',
    coins: 10,
    puzzles: [
      puzzle('three', 'P.../.11./...x 1', build('2'), 1),
      puzzle('landing', 'P.../.11./x..2 12', build('3'), 2),
      puzzle('ripple', 'P.x2/11.2/.x.. 1', chain(2), 1),
      puzzle('plate', 'P4x~/4.33/~xx~ 13', build('5'), 1),
      puzzle('beds', 'P.x./11.1/~x.1 11', build('2', 2), 2),
      puzzle('corner', 'P.x./.c../xx.. 12', TRAP, 2),
      puzzle('cracker', 'P2x./2x../~x.. b2', build('3'), 2),
      puzzle('rain', 'P.1./.1x3/..3. r', build('4'), 1),
      puzzle('shrine', 'Pxx~/cc../xxx. c1', build('s'), 2),
      puzzle('sweep', 'P.1./2.1./2..~ 1', clear(1), 1),
      puzzle('patience', 'P1x./1..2/x.x. 12', chain(2), 2),
      puzzle('spare', 'P.x3~/.x..1/x1x42/~55.~ 3341', build('6'), 3),
    ],
  },
  {
    id: 'garden',
    opensWith: 'reading-hut',
    coins: 15,
    puzzles: [
      // Each merge lands one cell nearer the house.
      puzzle('stones', 'P~.x~~/x.32xx/~.4..~ 2324', clear(1), 4),
      // A merge frees the corner for the next piece.
      puzzle('replant', 'P3.5./x1~2./2..44 23223', build('5', 2), 4),
      // Every tier must touch the one crossing.
      puzzle('ponds', 'P23../3~3~2/44.../~.5.~ 22523', chain(4), 4),
      // The first tree passes up a merge, and waits at the far end.
      puzzle('alley', 'P.2.x/3.~xx/34xxx 323233', clear(1), 5),
      // Three houses from one kind of piece, each landing by the last.
      puzzle('orchard', 'Px223/x~x~./33..3/~xx.~ 33333', build('5'), 5),
      // Two groups that cannot meet each end as one piece.
      puzzle('plots', 'P3.3x~/xx~4xx/x3.~xx/~.2.x~ 334322', clear(2), 5),
      // A tree that does not merge joins the strays later.
      puzzle('bridge', 'P.x~/x24./3~.5/3.4./~43~ 34333', chain(3), 4),
      // Filling the bottom first lets the merges climb the one way out.
      puzzle('well', 'Pxx~/x546/x~26/x..x/~..~ 332254', build('7'), 6),
      // The manor goes first, to make room for the houses.
      puzzle('roofs', 'P4~.3/4.43./6543./.5~x2 45452', build('7'), 4),
      // Every piece merges as it lands, if they come in the right order.
      puzzle('stride', 'P23x/..25/3~~x/3xx. 352343', clear(1), 5),
      // The queue comes in the wrong order twice.
      puzzle('count', 'P~55~~/..1.../~344x~ 123123', chain(4), 5),
      // The bushes merge first, to give up the cell between the houses.
      puzzle('way', 'P24~~~/3.2.~~/~~41.x/~~~21x 244433', build('5', 2), 5),
    ],
  },
  {
    id: 'cats',
    opensWith: 'chess-pavilion',
    coins: 20,
    puzzles: [
      // One cell is the way out for two cats.
      puzzle('pair', 'P~.c~~/3.1c.c/~.1..~ 311', TRAP, 2),
      // Three bushes that must never merge.
      puzzle('crossroads', 'P~.~~/~...~/2c2.c/~1c.~/~~.~~ 222', TRAP, 3),
      // One piece shuts in five cats, and two shrines fall together.
      puzzle('five', 'P1.~/cc32/c.g1/~..~ 1ccs', build('t'), 3),
      // The cat keeps coming back to the cell that the chain needs.
      puzzle('underfoot', 'P2.~/.3c3/x..3/~34~ 22332', chain(3), 4),
      // A cat walks on, so the same cell takes another.
      puzzle('follow', 'P1.c3/1~x~./...11/~..x~ 2ccc', build('s'), 4),
      // A merge opens the wall, and the cat walks into a tighter spot.
      puzzle('door', 'Px~c2/.x..2/2c2../..~1x 222', TRAP, 3),
      // Blocking their first choice drives three cats together.
      puzzle('herd', 'Pc..1/.c~1./c..x2 111', TRAP, 3),
      // The cat goes down before the shrine that traps it.
      puzzle('lucky', 'P..t2/g.~x2/1cc23 scst2', build('l'), 4),
      // The cat is trapped first, or it sits where the trees must go.
      puzzle('gardener', 'P.3.4/.2~23/c5x2. 22233', build('5', 2), 5),
      // A sprout shuts the cat in, and is then merged out of the doorway.
      puzzle('doorstop', 'Px~.2/xxx.c/xx..x/x4~1x 21221', clear(3), 5),
      // The bush that the chain needs also traps the cat.
      puzzle('birds', 'P~1.~~/c.2.4./~.332~ 42112', chain(4), 4),
      // Two quiet moves set a net for three cats.
      puzzle('roundup', 'P~..c/~.11./.ccx~/c..~~ 2231', TRAP, 4),
    ],
  },
  {
    id: 'festival',
    opensWith: 'library',
    coins: 25,
    puzzles: [
      // The rainbow is kept for the highest merge.
      puzzle('best', 'P.213/.~1~./3x24./~3.1~ 313r', build('5'), 3),
      // The stone is on the one cell that touches houses and manors.
      puzzle('quarry', 'P..~~~/...5~~/~~1561/~~~x44 4b26', build('7'), 3),
      // The cat is steered between two graves, and bombed there.
      puzzle('timing', 'P.c2/g.g./...~ b12', build('s'), 3),
      // The rainbow is spent at once, on the smallest pair.
      puzzle('early', 'P231/.41./x4../31.2 r2312', chain(3), 4),
      // The cats make the third shrine, and the bomb opens the way to the temples.
      puzzle('incense', 'Px../112t/.~~t/g.c3 cssb3', build('l'), 4),
      // The tree is played only to be blown up.
      puzzle('guest', 'P.~.x/xxxx4/xxx4./xx~.5 35b24', clear(1), 4),
      // A good tree goes, as the chain needs its cell.
      puzzle('prune', 'P~..1/~.344/x32.~/2.2~~ 23b22', chain(3), 4),
      // Five pieces take turns in a lane one cell wide.
      puzzle('file', 'Px3./.~21/x4~./x4.4 13124r2', build('5', 2), 6),
      // Four sprouts merge as one, so that none is left over.
      puzzle('four', 'P.2.x/...3x/x5xxx 1111r2', clear(2), 6),
      // The whole chain is laid round a stone, which goes last.
      puzzle('fuse', 'P3.~/3.x./x~.4/1x1x/~xx~ 33242b2', chain(3), 6),
      // The rainbow builds a manor, so that a house is left for the chain.
      puzzle('stairs', 'P33~~~/4.23~~/~~242./~~~x3x 352r433', chain(3), 6),
      // One bomb sets off a run of merges across the whole board.
      puzzle('skyward', 'P~26~~/22.4.7/~3x57~ b334652', build('8'), 6),
    ],
  },
  {
    id: 'masters',
    opensWith: 'academy',
    coins: 30,
    puzzles: [
      // The cats are led round the water, and trapped in pairs.
      puzzle('moat', 'P.../3.cc/1~~./..cc 3331', TRAP, 4),
      // Four pavilions are split between two palaces, and the rainbow crowns them.
      puzzle('divide', 'P.662~/.6~3xx/.63~xx/~42xx~ 41645r5', build('8'), 7),
      // A sprout is blown up at the far end, where the last house begins.
      puzzle('detour', 'Px31/1.4./2~~./44.5 43b34', build('6'), 5),
      // Both banks must merge towards the one house.
      puzzle('shores', 'P..42./.2~~23/xx.xxx 2323233', clear(1), 6),
      // One manor is built early, to clear the pass for the other.
      puzzle('gorge', 'P4.~/2x41/x~3x/141x/~1.~ 143242', build('5', 2), 6),
      // The trees make a house first, and are then planted again.
      puzzle('full', 'P4.3./223../1552. 133222', chain(4), 5),
      // Two batches of cats, on either side of a bush that must go.
      puzzle('lives', 'P~tc~~/g.2.11/~c3xx~ csccbt3', build('l'), 6),
      // A tree is wasted in a merge of four, to bring the house one cell over.
      puzzle('sacrifice', 'P42x~/3256x/x3..2/~443~ 343b46', build('7'), 6),
      // Three pieces wait along the bank for the rainbow, and the sprout is never played.
      puzzle('spring', 'Pxxx/x~x5/..~5/.2.. 2134r34', clear(1), 6),
      // One corner holds a house, a bush and a manor in turn.
      puzzle('carousel', 'P22xx/2~x~1/.42.1/~.44~ 3244253', chain(3), 7),
      // A tree makes way for a sprout, which climbs four tiers on that spot.
      puzzle('maze', 'P44x~/23.xx/.1~1x/35132/~212~ 132b1235', build('6'), 7),
      // A house and a pavilion are set down long before anything joins them.
      puzzle('last', 'P12.2/21~53/x6.3. 32346532', build('7'), 7),
    ],
  },
];
