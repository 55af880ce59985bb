import { feedsOf, rankOf, rulesOf, slotsOf, type Run } from '../rules';
import { hexagramArt } from './charms/trigram-art';
import { pieceArt } from './piece-art';

const CELL = 56;
const RIM = 14;
/** Room above the front row, for its tallest units. */
const SKY = 22;

const placed = (art: string, x: number, y: number, size: number): string =>
  `<svg x="${x - size / 2}" y="${y}" width="${size}" height="${size}">${art}</svg>`;

/** A run's camp as SVG markup, with a thread between those who feed. `withCharms` hangs its charms above it. */
export function campArt(run: Run, withCharms = false): string {
  const { columns, rows } = rulesOf(run).camp;
  const charms = withCharms ? slotsOf(run).filter((charm) => charm !== null) : [];
  const top = SKY + (charms.length > 0 ? 64 : 0);
  const [width, height] = [columns * CELL + 2 * RIM, rows * CELL + top + RIM];
  const x = (cell: number): number => RIM + ((cell % columns) + 0.5) * CELL;
  const y = (cell: number): number => top + (Math.floor(cell / columns) + 0.8) * CELL;
  const threads = feedsOf(run).map(({ from, to }) => `M${x(from)} ${y(from)}L${x(to)} ${y(to)}`);
  const spots = run.camp.map((_, cell) => `<ellipse cx="${x(cell)}" cy="${y(cell)}" rx="21" ry="8"/>`);
  const units = run.camp.map((unit, cell) => {
    const size = unit ? 32 + 9 * rankOf(unit) : 0;
    return unit ? placed(pieceArt(run, unit), x(cell), y(cell) - size * 0.86, size) : '';
  });
  const hung = charms.map((charm, nth) =>
    placed(hexagramArt(charm), width / 2 + 64 * (nth - (charms.length - 1) / 2), 14, 60),
  );
  return (
    `<svg viewBox="0 0 ${width} ${height}">` +
    `<rect x="1" y="1" width="${width - 2}" height="${height - 2}" rx="14" fill="var(--arena-wall)" stroke="var(--ink)" stroke-width="2"/>` +
    `<rect x="7" y="7" width="${width - 14}" height="${height - 16}" rx="9" fill="var(--arena-stone)"/>` +
    `<g fill="var(--arena-cut)" opacity=".5">${spots.join('')}</g>` +
    `<path d="${threads.join('')}" stroke="var(--leaf)" stroke-width="4" stroke-linecap="round"/>` +
    `${hung.join('')}${units.join('')}</svg>`
  );
}
