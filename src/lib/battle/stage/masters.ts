// A master is its specialist, on a cloud, before a golden disc and a fan of the tools of its trade.

/** By specialist: one ray of the fan. It points up from the disc's centre, and reaches 31 from it. */
export const MASTERS: Record<string, string> = {
  herbalist: '<path d="M0-17q-9-6 0-14 9 8 0 14z" fill="#93d06a"/><path d="M0-18v-7" stroke-width="1"/>',
  firecracker: '<path d="M-3-16v-9h6v9z" fill="#ea5434"/><path d="M-5-25l5-6 5 6z" fill="#ffd95e"/>',
  lion: '<path d="M-7-18l2-9 5-4 5 4 2 9z" fill="#5fb598"/><path d="M0-30v11" stroke-width="1"/>',
  blade: '<path d="M-3-16v-10l3-5 3 5v10z" fill="#fff"/><path d="M-5-21h10" stroke-width="2.5"/>',
  wave: '<path d="M-7-17q-2-13 9-14 5 1 4 5-5-2-4 2 1 3 5 7z" fill="#62b8e6"/>',
};

const TURNS = [-105, -70, -35, 0, 35, 70, 105];
const DISC = '<circle r="21" fill="#f6c84c"/><circle r="17.5" fill="#fff1b8" stroke="none"/>';
const CLOUD =
  '<path d="M9 60a5 5 0 1 1 3-9q6-1 7 4 4-2 7 1 6-4 12 0 3-3 7-1 1-5 7-4a5 5 0 1 1 3 9q-6 4-12 1-5 3-11 1-6 2-11-1-6 3-12-1z" fill="#fffaf0"/>' +
  '<path d="M8 56q3-2 4 1m44-1q-3-2-4 1" stroke="#d0952b"/>';

export function masterOf(name: string, specialist: string): string {
  const [, root, body] = /^(<svg[^>]*>)(.*)<\/svg>/s.exec(specialist)!;
  const fan = TURNS.map((turn) => `<g transform="rotate(${turn})">${MASTERS[name]}</g>`).join('');
  return (
    `${root}<g transform="translate(32 32)" stroke-width="1.5">${fan}${DISC}</g>` +
    `<g transform="matrix(.8 0 0 .8 6.4 11)">${body}</g><g stroke-width="1.5">${CLOUD}</g></svg>`
  );
}

const MASTER_RANK = 3;

export const isGrand = ({ guardian, rank = 0 }: { guardian?: true; rank?: number }): boolean =>
  guardian ?? rank > MASTER_RANK;

/** What a kind's drawing is chosen by. */
export interface Drawn {
  id: string;
  element: string;
  drawnAs?: string;
  rank?: number;
}

/** The most fitting of some drawings. A kind that has none wears its element's. */
export function drawingNameOf({ id, element, drawnAs = id, rank }: Drawn, drawings: object): string {
  const master = `${drawnAs}-master`;
  if (rank === MASTER_RANK && master in drawings) return master;
  return drawnAs in drawings ? drawnAs : element;
}
