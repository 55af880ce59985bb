// Trigrams and hexagrams as SVG markup, for a page or a canvas. Each trigram has a colour and an emblem, since
// three lines alone are hard to tell apart.
import { TRIGRAM_SIGNS, type Charm, type Trigram } from '../../rules';

export const TRIGRAM_COLOURS: Record<Trigram, string> = {
  heaven: '#f8dc7a',
  earth: '#deb078',
  thunder: '#cdb2e8',
  wind: '#b4dc8f',
  water: '#93c9ec',
  fire: '#f8a588',
  mountain: '#cfcabb',
  lake: '#9fe2d2',
};

/** Each is drawn in a box of 24. */
const EMBLEMS: Record<Trigram, string> = {
  heaven:
    '<circle cx="14" cy="9" r="6.5" fill="#ea5434"/><path d="M5 21a3.5 3.5 0 0 1 0-7 4.5 4.5 0 0 1 8.5-1A4 4 0 1 1 17 21z"/>',
  earth:
    '<path d="M2 22q2-8 10-8t10 8z" fill="#7d4a2b"/><path d="M12 14V10Q4 11 4 4q8-1 8 6 0-8 8-7 1 7-8 7" fill="#93d06a"/>',
  thunder: '<path d="M11 1h8l-5 8h6L7 23l3-10H5z" fill="#ffd95e"/>',
  wind: '<path d="M2 9h10a3.5 3.5 0 1 0-3.5-4M2 13.5h17A3.5 3.5 0 1 0 16 8M4 18h9a2.5 2.5 0 1 1-2 4" fill="none" stroke-width="2"/>',
  water:
    '<path d="M12 1q8 10 8 14a8 8 0 0 1-16 0q0-4 8-14z" fill="#3f8fc9"/><path d="M8 15q0 3 3 4" stroke="#fff" fill="none"/>',
  fire: '<path d="M11 1q6 4 5 9l3-2q6 14-7 15Q0 22 5 10l2 2q-1-6 4-11z" fill="#ea5434"/><path d="M12 13q6 7 0 8t0-8" fill="#ffd95e" stroke="none"/>',
  mountain: '<path d="M1 21 10 3l5 10 3-4 5 12z" fill="#5c9a7c"/><path d="m10 3 3.5 7-2.5-1-1.5 2L7 9z"/>',
  lake: '<ellipse cx="12" cy="17" rx="11" ry="5" fill="#58a9d6"/><path d="M12 17Q3 16 4 7q4 0 5 3 0-5 3-8 3 3 3 8 1-3 5-3 1 9-8 10z" fill="#f9c0bd"/>',
};

const svg = (box: string, body: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" fill="#fffaf0" stroke="#2f2a26" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">${body}</svg>`;

/** Three lines, 28 wide, from the lowest up. */
function lines(trigram: Trigram, x: number, bottom: number, gap: number): string {
  const d = TRIGRAM_SIGNS[trigram].lines.map(
    (whole, line) => `M${x} ${bottom - line * gap}${whole ? 'h28' : 'h11m6 0h11'}`,
  );
  return `<path d="${d.join('')}" stroke-width="5" stroke-linecap="butt"/>`;
}

/** A tile of 72 by 44. One above another, they show a hexagram's six lines. */
export const trigramArt = (trigram: Trigram): string =>
  svg(
    '0 0 72 44',
    `<rect x="1" y="1" width="70" height="42" rx="8" fill="${TRIGRAM_COLOURS[trigram]}" stroke-width="2"/>` +
      `<path d="M3 36q1 5 6 5h54q5 0 6-5-2 2-6 2H9q-4 0-6-2" fill="#2f2a2630" stroke="none"/>` +
      `<g transform="translate(7 8.5)">${EMBLEMS[trigram]}</g>${lines(trigram, 36, 30, 9.5)}`,
  );

/** A paper charm on a red cord, in a box of 64. */
export const hexagramArt = ({ below, above }: Charm): string =>
  svg(
    '0 0 64 64',
    `<path d="M11 34V11l7-6h28l7 6v23z" fill="${TRIGRAM_COLOURS[above]}" stroke="none"/>` +
      `<path d="M11 34h42v25q0 3-3 3H14q-3 0-3-3z" fill="${TRIGRAM_COLOURS[below]}" stroke="none"/>` +
      '<path d="M11 59V11l7-6h28l7 6v48q0 3-3 3H14q-3 0-3-3z" fill="none" stroke-width="2"/>' +
      `<circle cx="32" cy="5" r="3.5" fill="#c8432f"/>${lines(above, 18, 29, 7.5)}${lines(below, 18, 54, 7.5)}`,
  );
