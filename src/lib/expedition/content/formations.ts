// The foes of the first ruleset, drawn as the player sees them: the front row is the lowest.
// A post is an element (Wood, Fire, Earth, Metal, and A for water) and a weight. The guardian's weight is 0.
import type { Element } from '../../battle/rules/engine';
import type { Formation } from '../rules/ruleset';

const LETTERS: Record<string, Element> = { W: 'wood', F: 'fire', E: 'earth', M: 'metal', A: 'water' };

function formation(id: string, from: number, share: number, drawing: string): Formation {
  const rows = drawing.trim().split('\n').reverse();
  const posts = rows
    .flatMap((row) => row.trim().split(' '))
    .flatMap(([letter, weight], cell) =>
      letter === '.' ? [] : { cell, element: LETTERS[letter], weight: Number(weight) },
    );
  const court = posts.find(({ weight }) => weight === 0)?.element;
  return { id, from, share, posts, ...(court && { court }) };
}

// prettier-ignore
export const FORMATIONS: readonly Formation[] = [
  formation('wall', 1, 0.97, `
    .. .. .. .. .. ..
    .. W1 F2 F2 W1 ..
    .. F2 F1 F1 F2 ..
    E2 E3 E4 E4 E3 E2`),
  formation('battery', 3, 0.9, `
    .. F4 F5 F5 F4 ..
    .. W1 W2 W2 W1 ..
    .. .. F1 F1 .. ..
    .. E2 E2 E2 E2 ..`),
  formation('flankers', 1, 1, `
    .. .. .. .. .. ..
    M1 M1 .. .. M1 M1
    M3 E2 .. .. E2 M3
    M5 E2 .. .. E2 M5`),
  formation('grove', 1, 1.06, `
    .. .. W2 W2 .. ..
    .. W3 W4 W4 W3 ..
    .. W1 A2 A2 W1 ..
    .. A2 A3 A3 A2 ..`),
  formation('tide', 1, 1.08, `
    .. .. .. .. .. ..
    .. .. A1 A1 .. ..
    A1 M2 A2 A2 M2 A1
    A2 A3 A4 A4 A3 A2`),
  formation('wedge', 1, 1.02, `
    .. .. .. .. .. ..
    M1 M2 E1 E1 M2 M1
    .. M3 E3 E3 M3 ..
    .. .. M5 M5 .. ..`),
  formation('wildfire', 1, 0.97, `
    F1 .. F2 F2 .. F1
    .. F3 W2 W2 F3 ..
    F2 W1 .. .. W1 F2
    .. F3 F3 F3 F3 ..`),
  formation('tortoise', 2, 1.07, `
    .. E1 E1 E1 E1 ..
    .. E2 W3 W3 E2 ..
    .. E2 F2 F2 E2 ..
    .. E3 E4 E4 E3 ..`),
  formation('geese', 2, 1.06, `
    .. .. .. W1 W2 W3
    .. .. W2 W3 A2 A1
    .. M1 A3 A3 .. ..
    M3 A4 A2 .. .. ..`),
  formation('crane', 3, 0.99, `
    .. .. F3 F3 .. ..
    .. W1 W3 W3 W1 ..
    M2 A2 .. .. A2 M2
    M4 A2 .. .. A2 M4`),
  formation('snake', 2, 1, `
    .. .. F2 W2 W1 ..
    .. E1 F3 F1 .. ..
    .. E3 M3 M1 .. ..
    .. .. M2 A4 A3 A1`),
  formation('champion', 3, 0.94, `
    .. .. W1 W1 .. ..
    .. W1 W2 W2 W1 ..
    .. F1 F2 F2 F1 ..
    .. M2 E9 M9 E2 ..`),
  formation('swarm', 1, 1.06, `
    W1 W1 F1 F1 W1 W1
    W1 F1 W2 W2 F1 W1
    A1 W2 A2 A2 W2 A1
    W2 A2 W2 W2 A2 W2`),
  formation('ambush', 5, 0.97, `
    M4 E1 .. .. E1 M4
    M3 M1 .. .. M1 M3
    .. .. F2 F2 .. ..
    .. E1 E3 E3 E1 ..`),
  formation('steam', 2, 0.99, `
    .. F2 F3 F3 F2 ..
    .. F1 W2 W2 F1 ..
    .. .. A1 A1 .. ..
    .. A3 A4 A4 A3 ..`),
  formation('wheel', 5, 0.96, `
    .. .. W2 F2 .. ..
    .. W1 W4 F4 F1 ..
    .. A2 A4 E4 E2 ..
    .. A1 M4 M2 E1 ..`),

  formation('spring-court', 1, 0.96, `
    .. .. W1 W1 .. ..
    .. F2 W2 W2 F2 ..
    .. W2 W0 A2 W2 ..
    .. A2 W3 A3 A2 ..`),
  formation('summer-court', 1, 0.94, `
    .. F1 F2 F2 F1 ..
    .. F2 W2 W2 F2 ..
    .. F1 F0 F3 F1 ..
    .. E2 E3 E3 E2 ..`),
  formation('middle-court', 1, 1, `
    .. .. F1 F1 .. ..
    .. E1 F2 F2 E1 ..
    .. M2 E2 F3 M2 ..
    .. E3 E0 E3 E2 ..`),
  formation('autumn-court', 1, 1, `
    .. .. M1 M1 .. ..
    .. M1 E2 M2 M1 ..
    .. M3 M0 E2 M3 ..
    .. A2 E3 M2 A2 ..`),
  formation('winter-court', 1, 1.1, `
    .. .. W1 W1 .. ..
    .. A1 W2 W2 A1 ..
    .. A2 A0 M2 A2 ..
    .. M2 A3 A3 M2 ..`),
];
