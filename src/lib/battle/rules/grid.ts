import type { Arena } from './arena';

interface Units {
  x: Float64Array;
  y: Float64Array;
  side: Uint8Array;
  health: Float64Array;
}

/** The living units sorted by side, row and column, so that a side's stretch of a row is one run. */
export class Grid {
  /** What the last `near` found: units, in no order that matters, and their squared distances. */
  readonly found: Int32Array;
  readonly squares: Float64Array;
  /** The first `living` places hold the living units. */
  readonly sorted: Int32Array;
  living = 0;

  private readonly units: Units;
  private readonly size: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly starts: Int32Array;
  private readonly cells: Int32Array;

  /** With a `size` of Infinity there is one cell, and every pair is tested. */
  constructor(units: Units, arena: Arena, size: number) {
    const count = units.x.length;
    this.units = units;
    this.size = size;
    this.columns = Math.floor(arena.width / size) + 1;
    this.rows = Math.floor(arena.height / size) + 1;
    this.starts = new Int32Array(2 * this.columns * this.rows + 1);
    this.cells = new Int32Array(count);
    this.sorted = new Int32Array(count);
    this.found = new Int32Array(count);
    this.squares = new Float64Array(count);
  }

  rebuild(): void {
    const { starts, cells, sorted, rows, columns } = this;
    const { x, y, side, health } = this.units;
    for (let cell = 0; cell < starts.length; cell++) starts[cell] = 0;
    for (let i = 0; i < cells.length; i++) {
      if (health[i] === 0) continue;
      cells[i] = (side[i] * rows + this.line(y[i], rows)) * columns + this.line(x[i], columns);
      starts[cells[i]]++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    this.living = starts[starts.length - 1];
    for (let i = 0; i < cells.length; i++) if (health[i] > 0) sorted[--starts[cells[i]]] = i;
  }

  /** Finds a side's units within `radius` of a point, from a place in `sorted` on, and returns how many. */
  near(side: number, atX: number, atY: number, radius: number, from = 0): number {
    const { starts, sorted, found, squares, rows, columns } = this;
    const { x, y } = this.units;
    if (rows * columns === 1)
      return this.scan(Math.max(from, starts[side]), starts[side + 1], atX, atY, radius);
    const left = this.line(atX - radius, columns);
    const right = this.line(atX + radius, columns);
    const bottom = this.line(atY + radius, rows);
    let count = 0;
    for (let row = this.line(atY - radius, rows); row <= bottom; row++) {
      const first = (side * rows + row) * columns;
      for (let k = Math.max(from, starts[first + left]), end = starts[first + right + 1]; k < end; k++) {
        const unit = sorted[k];
        const dx = x[unit] - atX;
        const dy = y[unit] - atY;
        const square = dx * dx + dy * dy;
        // Written whether it is near or not: in a large crowd a branch here is mispredicted half the time.
        found[count] = unit;
        squares[count] = square;
        count += +(square <= radius * radius);
      }
    }
    return count;
  }

  /** `near` among few units, most of whom are far. */
  private scan(start: number, end: number, atX: number, atY: number, radius: number): number {
    const { sorted } = this;
    const { x, y } = this.units;
    let count = 0;
    for (let k = start; k < end; k++) {
      const dx = x[sorted[k]] - atX;
      const dy = y[sorted[k]] - atY;
      const square = dx * dx + dy * dy;
      if (square > radius * radius) continue;
      this.found[count] = sorted[k];
      this.squares[count++] = square;
    }
    return count;
  }

  /** The row or column, of so many, that holds a coordinate. */
  private line(at: number, lines: number): number {
    return lines === 1 ? 0 : Math.max(0, Math.min(lines - 1, (at / this.size + lines / 2) | 0));
  }
}
